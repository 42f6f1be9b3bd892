// Compiles each file that standard input names, with the Clang flags that are its arguments.
//
// Two things make that quick. A file starts from a precompiled header, but only from one that holds nothing that the
// file does not include anyway. And it is compiled as a header would be, which leaves out the code of the templates
// that it uses. The real build compiles those.
import { execFile, execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { promisify } from "node:util";

const clang = "clang++-22";
const flags = [...process.argv.slice(2), "-w", "-x", "c++-header"];
/** A precompiled header costs about as much as reading its text this many times. */
const costOfPrecompiling = 2;

/** Each file with the set of all that it includes, directly or not, and the size of that in bytes. */
function scan(names, scratch) {
  const database = join(scratch, "commands.json");
  const commands = names.map((file) => ({
    directory: resolve(),
    file,
    arguments: [clang, ...flags, file, "-o", file],
  }));
  writeFileSync(database, JSON.stringify(commands));
  const rules = execFileSync("clang-scan-deps-22", ["-compilation-database", database], {
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  const sizes = new Map();
  const sizeOf = (path) => sizes.get(path) ?? sizes.set(path, statSync(path).size).get(path);
  return rules
    .replaceAll("\\\n", "")
    .trim()
    .split("\n")
    .map((rule) => {
      const [name, , ...included] = rule.split(/:? +/);
      return {
        name,
        included: new Set(included),
        bytes: included.reduce((sum, path) => sum + sizeOf(path), 0),
      };
    });
}

/** Chooses the files whose includes are worth precompiling, and gives each file the largest that suits it as `base`. */
function chooseBases(files) {
  const usersOf = (base) => {
    const lastFirst = [...base.included].reverse(); // Two files differ most in what they include last.
    return files.filter((file) => lastFirst.every((path) => file.included.has(path)));
  };
  const users = new Map(files.map((base) => [base, usersOf(base)]));
  const gain = (base, file) => Math.max(0, base.bytes - (file.base?.bytes ?? 0));
  const saving = (base) =>
    users.get(base).reduce((sum, file) => sum + gain(base, file), -costOfPrecompiling * base.bytes);
  for (;;) {
    const savings = files.map(saving);
    const best = files[savings.indexOf(Math.max(...savings))];
    if (saving(best) <= 0) return [...new Set(files.flatMap((file) => file.base ?? []))];
    for (const file of users.get(best)) if (gain(best, file) > 0) file.base = best;
  }
}

/** Runs Clang with each list of arguments, on every core. A failure is printed, and fails this program. */
async function compileAll(jobs) {
  const pending = jobs.values();
  const work = async () => {
    for (const job of pending)
      await promisify(execFile)(clang, [...flags, ...job]).catch((failure) => {
        process.stderr.write(failure.stderr || `${failure.message}\n`);
        process.exitCode = 1;
      });
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
}

async function check(names, scratch) {
  const files = scan(names, scratch);
  const bases = chooseBases(files);
  const precompiled = (base) => join(scratch, `${bases.indexOf(base)}.pch`);
  await compileAll(
    bases.map((base) => {
      const includes = `${precompiled(base)}.hpp`;
      writeFileSync(
        includes,
        readFileSync(base.name, "utf8")
          .match(/^#(include|define) .*\n/gm)
          .join(""),
      );
      return ["-fpch-instantiate-templates", includes, "-o", precompiled(base)];
    }),
  );
  if (process.exitCode) return;
  await compileAll(
    files.map(({ name, base }) => [
      ...(base ? ["-include-pch", precompiled(base)] : []),
      name,
      "-o",
      "/dev/null",
    ]),
  );
  process.stdout.write(`singly: ${files.length} files compiled, from ${bases.length} precompiled headers\n`);
}

const names = readFileSync(0, "utf8").match(/.+/g);
if (names) {
  const scratch = mkdtempSync(join(tmpdir(), "mazepress-singly-"));
  await check(names, scratch).finally(() => rmSync(scratch, { recursive: true }));
}
