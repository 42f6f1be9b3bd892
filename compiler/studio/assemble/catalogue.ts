import type { Maze } from "mazepress:protocol";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parse } from "yaml";
import type { Catalogue, Schema, Starter } from "../app/engine/assets";
import { root, unpackedPackage } from "./places";

/** No starter may have fewer pages than this one. */
const openingStarter = "single";

function mazepress(folder: string, ...words: string[]): string {
  return execFileSync(process.execPath, [join(unpackedPackage, "mazepress.js"), ...words], {
    cwd: folder,
    encoding: "utf8",
    env: { ...process.env, LC_ALL: "C" },
    stdio: "pipe",
  });
}

/** Draws a page small, as a data URL. Plain walls are made bolder, as true ones would vanish at the size of a stamp. */
function stampOf(svg: string, hasScenes: boolean): string {
  const bolder = hasScenes ? svg : svg.replace(/stroke-width="[\d.]+"/g, 'stroke-width="1.5"');
  const png = execFileSync("rsvg-convert", ["--width", "180"], { input: bolder });
  return `data:image/png;base64,${png.toString("base64")}`;
}

/** Gives the starter with pictures of three pages, the one with most mazes first, and how many pages it has. */
function starterOf(folder: string, name: string, title: string): [starter: Starter, pages: number] {
  const text = mazepress(folder, "init", name, "-o", "-").replace(/(?<=^seed: )\d+ */m, (random) =>
    "1".padEnd(random.length),
  );
  writeFileSync(join(folder, "m.yaml"), text);
  mazepress(folder, "export", "m.yaml", "--pages", "--format", "svg", "-o", name);
  const report = JSON.parse(mazepress(folder, "check", "m.yaml", "--json")) as {
    pages: number;
    mazes: Maze[];
  };
  const numbers = [...new Set(report.mazes.map(({ page }) => page))];
  const mazesOn = (number: number): number => report.mazes.filter(({ page }) => page === number).length;
  const fullest = numbers.toSorted((one, other) => mazesOn(other) - mazesOn(one)).at(0);
  const pages = [...new Set([fullest, ...numbers])]
    .slice(0, 3)
    .map((number) =>
      stampOf(
        readFileSync(join(folder, name, `page-${String(number).padStart(3, "0")}.svg`), "utf8"),
        /^scene:/m.test(text),
      ),
    );
  return [{ title, text, pages }, report.pages];
}

function letterRegions(): string[] {
  const habits = readFileSync(join(root, "templates/regions/habits.yaml"), "utf8");
  return Object.entries(parse(habits) as Record<string, { paper?: string }>)
    .filter(([name, { paper }]) => /^[A-Z]{2}$/.test(name) && paper === "letter")
    .map(([region]) => region);
}

/** Asks the packaged command. The starter that the studio opens on comes first, and then the shortest. */
export function makeCatalogue(): Catalogue {
  const folder = mkdtempSync(join(tmpdir(), "mazepress-starters-"));
  try {
    const starters = [...mazepress(folder, "init", "--list").matchAll(/^ {2}(\S+) +([^:]+):/gm)]
      .sort(([, one], [, other]) => Number(other === openingStarter) - Number(one === openingStarter))
      .map(([, name = "", title = ""]) => starterOf(folder, name, title))
      .sort(([, one], [, other]) => one - other)
      .map(([starter]) => starter);
    return {
      schema: JSON.parse(mazepress(folder, "schema")) as Schema,
      starters,
      letterRegions: letterRegions(),
    };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
