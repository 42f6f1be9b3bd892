#!/usr/bin/env node
// The `mazepress` command of the npm package: the native program's own main(), compiled to WebAssembly.
import run from "emscripten:command";
import { realpathSync } from "node:fs";
import { join } from "node:path";
import { isatty } from "node:tty";
import { nativePath, rootedPath } from "./glueFs";
import { commandLineFromWindows } from "./paths";
import { fontsIn, installedFontFolders, isWindows, sleep } from "./system";

function realPath(path: string): string {
  try {
    return rootedPath(realpathSync.native(nativePath(path)));
  } catch {
    return "";
  }
}

const words = process.argv.slice(2);

run({
  arguments: isWindows ? commandLineFromWindows(words) : words,
  preRun: [
    ({ ENV, FS }) => {
      Object.assign(ENV, process.env);
      FS.cwd = () => rootedPath(process.cwd());
    },
  ],
  // Node would otherwise wait for the optimiser to finish with code that has done its work.
  onExit: (status) => process.exit(status),
  isTerminal: isatty,
  sleep,
  realPath,
  packagedFonts: () => fontsIn(join(__dirname, "fonts")),
  installedFonts: () => installedFontFolders().flatMap(fontsIn),
}).catch((error: unknown) => {
  console.error(`mazepress: error: ${String(error)}`);
  process.exitCode = 1;
});
