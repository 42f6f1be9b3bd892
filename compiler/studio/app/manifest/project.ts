import type { Files } from "../engine/messaging";
import type { SetAside } from "./setAside";

/** A manifest and its files. Paths are from the project's top folder, with forward slashes. */
export interface Project {
  /** The id stays the same through edits. */
  readonly id: string;
  /** The manifest's path. Its content is `text`, and is not among the `files`. */
  readonly manifest: string;
  readonly text: string;
  readonly files: ReadonlyMap<string, Blob>;
  /** False while it is just as a starter or a link gave it. */
  readonly isOwn: boolean;
  /** What controls have taken out of the text, and can put back. */
  readonly setAside?: readonly SetAside[];
  /** The files that were left out when it was stored, because they name pupils. */
  readonly withheld?: readonly string[];
}

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

export function newProject(text: string): Project {
  return { id: newId(), manifest: "mazes.yaml", text, files: new Map(), isOwn: false };
}

export function filesOf(project: Project): Files {
  return new Map<string, Blob | string>([...project.files, [project.manifest, project.text]]);
}

export function withFile(project: Project, path: string, content: Blob): Project {
  return { ...project, files: new Map([...project.files, [path, content]]) };
}

/** Adds a file that the manifest is to call `name`. */
export function withNamedFile(project: Project, name: string, content: Blob): Project {
  return withFile(project, pathOfNamed(project, name), content);
}

export function withoutFile(project: Project, path: string): Project {
  return { ...project, files: new Map([...project.files].filter(([other]) => other !== path)) };
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

export function hasEnding(path: string, endings: readonly string[]): boolean {
  return endings.some((ending) => path.toLowerCase().endsWith(ending));
}

export function isYaml(path: string): boolean {
  return hasEnding(path, [".yaml", ".yml"]);
}

export function staysInside(path: string): boolean {
  return !/^\/|^[a-z]:|\\|(^|\/)\.\.(\/|$)/i.test(path);
}

/** The path of a file that the manifest calls `name`. */
export function pathOfNamed(project: Project, name: string): string {
  const steps = project.manifest.split("/").slice(0, -1);
  for (const step of name.split("/")) {
    if (step === ".." && steps.length > 0) steps.pop();
    else if (step !== ".") steps.push(step);
  }
  return steps.join("/");
}

/** What the manifest would call the file at `path`. */
export function nameInManifest(project: Project, path: string): string {
  const folders = project.manifest.split("/").slice(0, -1);
  const steps = path.split("/");
  const parted = folders.findIndex((folder, depth) => folder !== steps[depth]);
  return parted < 0
    ? steps.slice(folders.length).join("/")
    : "../".repeat(folders.length - parted) + steps.slice(parted).join("/");
}

/** The name, with a number added if the project has another file called that. */
export function freeName(project: Project, name: string): string {
  const taken = filesOf(project);
  let free = name;
  for (let copy = 2; taken.has(pathOfNamed(project, free)); copy++)
    free = name.replace(/(\.\w+)?$/, `-${copy}$1`);
  return free;
}

export function lockPathOf({ manifest }: Project): string {
  return manifest.replace(/(\.[^./]*)?$/, ".lock");
}
