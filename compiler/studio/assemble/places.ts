// What `../run` has made ready, and where the results go.
import { readFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";

export const studio = resolve(import.meta.dirname, "..");
export const root = resolve(studio, "../..");
export const build = join(root, "build");
export const sources = join(build, "wasm/sources");
export const programs = join(build, "wasm/cmake");
export const fonts = join(sources, "fonts");
export const unpackedPackage = join(build, "wasm/package");

export const version =
  /^project\(mazepress VERSION (\S+)/m.exec(readFileSync(join(root, "CMakeLists.txt"), "utf8"))?.[1] ?? "";

/** Which of the results a file is for. The npm package has what the single file has. */
export type Edition = "site" | "single file";

/** Whether the font, or its notice, goes in. Chinese, Japanese and Korean take 40 MB, which only the site can afford. */
export function belongsIn(edition: Edition, font: string): boolean {
  return edition === "site" || !/CJK/i.test(basename(font));
}
