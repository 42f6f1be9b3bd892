import type { Metafile } from "esbuild";
import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { belongsIn, programs, sources, studio, version, type Edition } from "./places";

const preface = `mazepress ${version} has no licence yet: its owner has still to choose one.

It includes the following works of others, with their notices as their makers give them.

PoDoFo, libcsv, libexif and Cairo are under the GNU Library or Lesser General Public License. They are built from Debian's
source packages, with one call in Cairo changed to suit WebAssembly. compiler/studio/libraries/ in mazepress's source
names those packages and makes that change. To use your own version of one, put it in build/wasm/sources/ there and
run compiler/studio/run. Whoever gave you this copy must give you that source, or the object files, on request.

Portions of this software are copyright (c) The FreeType Project (www.freetype.org). All rights reserved.
This software is based in part on the work of the Independent JPEG Group.
`;

function notice(heading: string, file: string): string {
  return `\n${"=".repeat(78)}\n${heading}\n\n${readFileSync(file, "utf8")}`;
}

function noticesIn(folder: string, wanted: (name: string) => boolean = () => true): string[] {
  return readdirSync(folder)
    .filter(wanted)
    .map((file) => notice(file.replace(/\.txt$/, ""), join(folder, file)));
}

function bundledPackages({ inputs }: Metafile): string[] {
  const folders = Object.keys(inputs).flatMap(
    (input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? [],
  );
  return [...new Set(folders)].sort().map((folder) => {
    const licence = readdirSync(resolve(studio, folder)).find((file) => /^licen[cs]e/i.test(file));
    if (!licence) throw new Error(`${folder} has no licence file to hand on`);
    return notice(folder.replace(/^.*node_modules\//, ""), resolve(studio, folder, licence));
  });
}

/** The text of NOTICES.txt, for all that is linked in and all that `bundle` took from npm. */
export function notices(bundle: Metafile, edition: Edition): string {
  return [
    preface,
    ...noticesIn(join(sources, "notices"), (name) => belongsIn(edition, name)),
    ...noticesIn(join(programs, "notices")),
    ...bundledPackages(bundle),
  ].join("");
}
