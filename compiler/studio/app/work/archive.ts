// A project as a zip: the manifest first, and then its files.
import { strToU8, unzipSync, zipSync, type UnzipFileFilter, type ZipOptions, type Zippable } from "fflate";
import { baseName, isYaml, staysInside, type Project } from "../manifest/project";
import { keyTaking } from "../manifest/yamlFiles";

const mostMegabytes = 300;
const mostBytes = mostMegabytes * 2 ** 20;
const mostFiles = 2000;

/** Throws if there are more files, or more bytes, than a project's zip may hold. */
export function checkSizes(name: string, sizes: number[]): void {
  if (sizes.length > mostFiles || sizes.reduce((sum, size) => sum + size, 0) > mostBytes)
    throw new Error(`${name} is past the limit of ${mostFiles} files and ${mostMegabytes} MB.`);
}

/** Copies a chosen file, as the one on the disk may change or go. Throws if it is too large or unreadable. */
export async function contentOf(file: File): Promise<Blob> {
  if (file.size > mostBytes) throw new Error(`${file.name} is larger than the limit of ${mostMegabytes} MB.`);
  try {
    return new Blob([await file.arrayBuffer()]);
  } catch (cause) {
    throw new Error(`${file.name} could not be read.`, { cause });
  }
}

export function zipOf(entries: Zippable, options?: ZipOptions): Blob {
  return new Blob([zipSync(entries, options)], { type: "application/zip" });
}

export async function archiveOf(project: Project): Promise<Blob> {
  const entries: Zippable = { [project.manifest]: strToU8(project.text) };
  for (const [path, file] of project.files) entries[path] = new Uint8Array(await file.arrayBuffer());
  return zipOf(entries);
}

function isContent(path: string): boolean {
  return !path.endsWith("/") && !/(^|\/)(__MACOSX\/|\.DS_Store$|\._)/.test(path);
}

/** Unpacks a zip. Throws if it is damaged, is past a limit, or has a file that would lie outside its folder. */
export async function filesInArchive(archive: File): Promise<Map<string, Blob>> {
  const bytes = new Uint8Array(await (await contentOf(archive)).arrayBuffer());
  const unzip = (filter: UnzipFileFilter): Record<string, Uint8Array<ArrayBuffer>> => {
    try {
      return unzipSync(bytes, { filter });
    } catch (cause) {
      throw new Error(`${archive.name} is damaged, or is not a zip file.`, { cause });
    }
  };
  // The first pass only lists the sizes, and unpacks nothing.
  const sizes: number[] = [];
  unzip((entry) => sizes.push(entry.originalSize) < 0);
  checkSizes(archive.name, sizes);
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

/** The YAML files that are no scene or theme, and that no other one has as such or as its template, in their order. */
export async function manifestsAmong(files: ReadonlyMap<string, Blob>): Promise<string[]> {
  const texts: { path: string; named: string }[] = [];
  for (const [path, file] of [...files].filter(([path]) => isYaml(path))) {
    if (await keyTaking(path, file)) continue;
    const values = [...(await file.text()).matchAll(/\b(?:template|theme|scene) *:([^#\n]*)/gi)];
    texts.push({
      path,
      named: values.map(([, value = ""]) => ` ${value.replace(/["'/[,]/g, " ")}`).join(""),
    });
  }
  const unnamed = texts.filter(
    ({ path }) => !texts.some((other) => other.path !== path && other.named.includes(` ${baseName(path)}`)),
  );
  return (unnamed.length > 0 ? unnamed : texts).map(({ path }) => path);
}
