// The folders of a project. They have no record of their own: a folder is there while a file's path runs through it.
import { nameInManifest, pathOfNamed, type Project } from "./project";

/** The path of the folder that the manifest calls `name`. It ends in a slash. */
export function pathOfFolder(project: Project, name: string): string {
  return pathOfNamed(project, name.replace(/\/*$/, "/"));
}

export function hasFolder(project: Project, name: string): boolean {
  const folder = pathOfFolder(project, name);
  return [...project.files.keys()].some((path) => path.startsWith(folder));
}

/** The folder beside the manifest that holds the file, such as "art/" for "art/goals/egg.png". */
export function folderHolding(project: Project, path: string): string | undefined {
  return /^(?!\.\.\/)[^/]+\//.exec(nameInManifest(project, path))?.[0];
}

/** The name with a slash after it, and with a number added if the project has a folder or file called that. */
export function freeFolderName(project: Project, name: string): string {
  const isTaken = (one: string): boolean =>
    hasFolder(project, one) || project.files.has(pathOfNamed(project, one));
  let free = name;
  for (let copy = 2; isTaken(free); copy++) free = `${name}-${copy}`;
  return `${free}/`;
}

export function withoutFolder(project: Project, name: string): Project {
  const folder = pathOfFolder(project, name);
  return { ...project, files: new Map([...project.files].filter(([path]) => !path.startsWith(folder))) };
}

/** Adds the files to the folder that the manifest is to call `name`. Their paths are from that folder. */
export function withFilesIn(project: Project, name: string, files: ReadonlyMap<string, Blob>): Project {
  const folder = pathOfFolder(project, name);
  const added = [...files].map(([path, content]) => [folder + path, content] as const);
  return { ...project, files: new Map([...project.files, ...added]) };
}
