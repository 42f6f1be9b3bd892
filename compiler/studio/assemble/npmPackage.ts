import { build as bundle } from "esbuild";
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { notices } from "./notices";
import { belongsIn, build, fonts, programs, root, studio, unpackedPackage, version } from "./places";

const manifest = {
  name: "mazepress",
  version,
  description: "Compiles a YAML manifest into a print-true PDF of mazes",
  license: "SEE LICENSE IN NOTICES.txt",
  bin: { mazepress: "mazepress.js" },
  engines: { node: ">=20" },
};

/** Writes build/mazepress-VERSION.tgz. */
export async function assemblePackage(): Promise<void> {
  rmSync(unpackedPackage, { recursive: true, force: true });
  mkdirSync(unpackedPackage);
  const { metafile } = await bundle({
    absWorkingDir: studio,
    entryPoints: ["node/mazepress.ts"],
    outfile: join(unpackedPackage, "mazepress.js"),
    bundle: true,
    minify: true,
    platform: "node",
    target: "node20",
    // Emscripten's glue is the only code that asks for `fs` without `node:`.
    alias: { "emscripten:command": join(programs, "command.js"), fs: "./node/glueFs.ts" },
    metafile: true,
  });
  cpSync(join(programs, "command.wasm"), join(unpackedPackage, "command.wasm"));
  const belongs = (font: string): boolean => belongsIn("single file", font);
  cpSync(fonts, join(unpackedPackage, "fonts"), { recursive: true, filter: belongs });
  cpSync(join(root, "README.md"), join(unpackedPackage, "README.md"));
  cpSync(join(root, "docs"), join(unpackedPackage, "docs"), { recursive: true });
  writeFileSync(join(unpackedPackage, "NOTICES.txt"), notices(metafile, "single file"));
  writeFileSync(join(unpackedPackage, "package.json"), `${JSON.stringify(manifest, undefined, 2)}\n`);
  execFileSync("npm", ["pack", "--silent", "--pack-destination", build], { cwd: unpackedPackage });
}
