// What becomes of a folder that is no project: its pictures, or its scene or theme, join the project that is open.
import { choiceFor, type Control, type Scope } from "../../manifest/form";
import { freeFolderName, pathOfFolder, withFilesIn, withoutFolder } from "../../manifest/folders";
import { baseName, hasEnding, staysInside, type Project } from "../../manifest/project";
import { itemsOf, textsOf } from "../../manifest/values";
import { keyTaking } from "../../manifest/yamlFiles";
import { store } from "../../store/store";
import { checkSizes } from "../../work/archive";
import type { Folder } from "../../work/folders";
import { recordAndSay, setKey } from "../common/actions";

export function isPicture(path: string): boolean {
  return store.controls.peek().some(({ input }) => input.takes_library && hasEnding(path, input.files));
}

/** Makes `name` the key's value, and `from` the project, as one step. If several are chosen, it joins them. */
export function nameIn(control: Control, scope: Scope, name: string, from: Project): void {
  const chosen = itemsOf(store.form.peek().setting(control, scope).value);
  const value = chosen.length > 1 ? [...new Set([...chosen, name])] : name;
  setKey(control, scope, value, { from });
}

/** Throws if the project could not be opened again from its zip. */
function withinLimits(project: Project, { name }: Folder): Project {
  checkSizes(`With ${name}, the project`, [
    project.text.length,
    ...[...project.files.values()].map(({ size }) => size),
  ]);
  return project;
}

/** Announces the change, unless it failed and has been reported. */
export function sayIfChanged(before: Project, text: string): void {
  if (store.project.peek() !== before) store.toast.value = { text, canUndo: true };
}

/** What the manifest calls a folder of this name that it has as a theme, whether or not the project holds it. */
function nameAsTheme(control: Control, { name }: Folder): string | undefined {
  const [form, project] = [store.form.peek(), store.project.peek()];
  return form
    .scopes()
    .flatMap((scope) => textsOf(form.layerOf(scope)[control.key]))
    .filter((text) => !choiceFor(control.input.choices, text))
    .find((text) => baseName(text.replace(/\/+$/, "")) === name && staysInside(pathOfFolder(project, text)));
}

/** Makes the folder's pictures the theme. They replace those of a theme with its name. Throws if it has none. */
export function takeAsTheme(folder: Folder): void {
  const control = store.controls.peek().find(({ input }) => input.files.includes("/"));
  const pictures = new Map([...folder.files].filter(([path]) => isPicture(path)));
  if (!control || pictures.size === 0) throw new Error(`${folder.name} has no PNG, JPEG or SVG pictures.`);
  const before = store.project.peek();
  const count = pictures.size === 1 ? "1 picture" : `${pictures.size} pictures`;
  const known = nameAsTheme(control, folder);
  const name = known ?? freeFolderName(before, folder.name);
  const after = withinLimits(withFilesIn(withoutFolder(before, name), name, pictures), folder);
  if (known) {
    recordAndSay({ ...after, isOwn: true }, `The theme ${folder.name} now has ${count}.`);
  } else {
    nameIn(control, store.scope.peek(), name, after);
    sayIfChanged(before, `Made a theme of ${folder.name}, with ${count}.`);
  }
}

/** Adds a folder that holds a scene's or a theme's file, and uses that file. Gives false if it holds none. */
async function takeForItsFile(folder: Folder): Promise<boolean> {
  for (const [path, content] of folder.files) {
    const control = store.form.peek().control((await keyTaking(path, content)) ?? "");
    if (!control) continue;
    const before = store.project.peek();
    const name = freeFolderName(before, folder.name);
    const after = withinLimits(withFilesIn(before, name, folder.files), folder);
    nameIn(control, store.scope.peek(), name + path, after);
    sayIfChanged(before, `Added the ${control.label.toLowerCase()} ${baseName(path)}.`);
    return true;
  }
  return false;
}

/** Adds the folder's files to the project that is open. Throws if nothing can use them. */
export async function addFolder(folder: Folder): Promise<void> {
  const project = store.project.peek();
  const missing = store.verdict.peek()?.missing ?? [];
  const home = pathOfFolder(project, folder.name);
  if ([...folder.files.keys()].some((path) => missing.includes(home + path))) {
    const after = withinLimits(withFilesIn(project, folder.name, folder.files), folder);
    recordAndSay({ ...after, isOwn: true }, `Added ${folder.name}.`);
  } else if (!(await takeForItsFile(folder))) {
    if (![...folder.files.keys()].some(isPicture))
      throw new Error(`${folder.name} has no manifest, which is a .yaml file, and no pictures.`);
    takeAsTheme(folder);
  }
}
