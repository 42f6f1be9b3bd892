// What `../run` has made ready, and where the results go.
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";

export const studio = resolve(import.meta.dirname, "..");
export const root = resolve(studio, "../..");
export const build = join(root, "build");
export const sources = join(build, "wasm/sources");
export const programs = join(build, "wasm/cmake");
export const fonts = join(sources, "fonts");
export const unpackedPackage = join(build, "wasm/package");

export const version =
  /^project\(mazepress VERSION (\S+)/m.exec(readFileSync(join(root, "CMakeLists.txt"), "utf8"))?.[1] ?? "";

/** Chinese, Japanese and Korean take 40 MB, which only the site can afford. */
export function isSiteOnly(font: string): boolean {
  return font.includes("CJK");
}
