import { execFileSync, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";

export const root = resolve(import.meta.dirname, "../../..");
export const build = join(root, "build");
export const native = join(build, "mazepress");
export const released = join(root, "tests/release/version-1");

export function packaged() {
  return join(process.env.MAZEPRESS_PREFIX!, "bin/mazepress");
}

/** Runs a shell command in which `mazepress` is the given program. */
export function run(program: string, folder: string, command: string) {
  mkdirSync(folder, { recursive: true });
  const { status, stdout, stderr } = spawnSync("bash", ["-c", command], {
    cwd: folder,
    env: { ...process.env, PATH: `${dirname(program)}:${process.env.PATH}`, SOURCE_DATE_EPOCH: undefined },
    encoding: "latin1",
    maxBuffer: 1 << 28,
  });
  return { status, stdout, stderr };
}

export function digest(bytes: Uint8Array) {
  return createHash("sha256").update(bytes).digest("hex");
}

export function digestsIn(folder: string) {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) =>
    statSync(join(folder, name)).isFile(),
  );
  return Object.fromEntries(files.map((name) => [name, digest(readFileSync(join(folder, name)))]));
}

export function writeFiles(folder: string, files: Record<string, string | Uint8Array>) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}

export function manifestsIn(folder: string) {
  return readdirSync(folder)
    .filter((name) => name.endsWith(".yaml"))
    .map((name) => join(folder, name));
}

export function textOfPdf(bytes: Uint8Array) {
  return execFileSync("pdftotext", ["-", "-"], { input: bytes, encoding: "utf8" });
}
