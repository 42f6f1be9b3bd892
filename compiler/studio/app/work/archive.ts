// A project as a zip: the manifest first, and then its files.
import { strToU8, unzipSync, zipSync, type Zippable } from "fflate";
import { baseName, isYaml, staysInside, type Project } from "./project";

export const mostMegabytes = 300;
const mostFiles = 2000;

export function zipOf(entries: Zippable): Blob {
  return new Blob([zipSync(entries)], { type: "application/zip" });
}

export async function archiveOf(project: Project): Promise<Blob> {
  const entries: Zippable = { [project.manifest]: strToU8(project.text) };
  for (const [path, file] of project.files) entries[path] = new Uint8Array(await file.arrayBuffer());
  return zipOf(entries);
}

function isContent(path: string): boolean {
  return !path.endsWith("/") && !/(^|\/)(__MACOSX\/|\.DS_Store$|\._)/.test(path);
}

/** Throws if it is no zip, is past a limit, or has a file that would lie outside its folder. */
export async function filesInArchive(archive: File): Promise<Map<string, Blob>> {
  const bytes = new Uint8Array(await archive.arrayBuffer());
  const listing: { name: string; originalSize: number }[] = [];
  const unzip = (
    filter: (entry: (typeof listing)[number]) => boolean,
  ): Record<string, Uint8Array<ArrayBuffer>> => {
    try {
      return unzipSync(bytes, { filter });
    } catch (cause) {
      throw new Error(`${archive.name} is damaged, or is not a zip file.`, { cause });
    }
  };
  unzip((entry) => listing.push(entry) < 0);
  if (
    listing.length > mostFiles ||
    listing.reduce((sum, entry) => sum + entry.originalSize, 0) > mostMegabytes * 2 ** 20
  ) {
    throw new Error(`${archive.name} is past the limit of ${mostFiles} files and ${mostMegabytes} MB.`);
  }
  const files = new Map<string, Blob>();
  for (const [name, content] of Object.entries(unzip((entry) => isContent(entry.name)))) {
    // Some Windows tools write backslashes.
    const path = name.replaceAll("\\", "/").replace(/^\.\//, "");
    if (!staysInside(path))
      throw new Error(`${archive.name} holds ${name}, which lies outside the project's folder.`);
    if (isContent(path)) files.set(path, new Blob([content]));
  }
  return files;
}

/** The YAML files that no other one has as its template or a theme, in their order. */
export async function manifestsAmong(files: ReadonlyMap<string, Blob>): Promise<string[]> {
  const texts = await Promise.all(
    [...files]
      .filter(([path]) => isYaml(path))
      .map(async ([path, file]) => ({
        path,
        named: [...(await file.text()).matchAll(/\b(?:template|theme) *:([^#\n]*)/gi)]
          .map(([, value]) => value)
          .join(" "),
      })),
  );
  const unnamed = texts.filter(
    ({ path }) =>
      !texts.some(
        (other) =>
          other.path !== path && ` ${other.named}`.replace(/["'/[,]/g, " ").includes(` ${baseName(path)}`),
      ),
  );
  return (unnamed.length > 0 ? unnamed : texts).map(({ path }) => path);
}
