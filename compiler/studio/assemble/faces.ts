import type { Face } from "mazepress:protocol";
import { execFileSync } from "node:child_process";
import { basename } from "node:path";
import { fonts } from "./places";

const normalWidth = 100;

/** Turns fontconfig's ranges, such as "20-7e a0", into the `bounds` of a Face. */
function boundsOf(charset: string): number[] {
  return charset.split(" ").flatMap((range) => {
    const [first = 0, last = first] = range.split("-").map((hex) => parseInt(hex, 16));
    return [first, last + 1];
  });
}

/** fontconfig describes the fonts, so that the studio chooses among them as the native program does. */
export function listFaces(): Face[] {
  const format = ["file", "index", "family", "weight", "slant", "width", "charset"]
    .map((name) => `%{${name}}`)
    .join("\t");
  const listing = execFileSync("fc-scan", ["--format", `${format}\n`, fonts], {
    encoding: "utf8",
    maxBuffer: 1 << 26,
  });
  return listing
    .trim()
    .split("\n")
    .sort()
    .map((line) => {
      const [file = "", index, families = "", weight, slant, width, charset = ""] = line.split("\t");
      return {
        families: families.split(","),
        file: `/fonts/${basename(file)}`,
        index: Number(index),
        weight: Number(weight),
        oddness: Number(slant) + Math.abs(Number(width) - normalWidth),
        bounds: boundsOf(charset),
      };
    });
}
