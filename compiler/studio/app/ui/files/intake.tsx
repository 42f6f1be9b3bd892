// Files that are dropped or chosen, and what becomes of each.
import type { InputField, Value } from "mazepress:protocol";
import { sharedReader } from "../../engine/compiler";
import type { Control, Scope } from "../../manifest/form";
import {
  baseName,
  freeName,
  hasEnding,
  isYaml,
  lockPathOf,
  newId,
  staysInside,
  withNamedFile,
} from "../../manifest/project";
import { itemsOf, scalarsIn } from "../../manifest/values";
import { keyTaking } from "../../manifest/yamlFiles";
import { store } from "../../store/store";
import { contentOf, filesInArchive, manifestsAmong } from "../../work/archive";
import { folderInZip, type Folder } from "../../work/folders";
import { openClassList } from "../classList/ClassListDialog";
import { addRoles, isRolesFile } from "../classList/classListEdits";
import { attempt, putFile, replaceProject, setKey } from "../common/actions";
import { closeAnd, Dialog } from "../common/Dialog";
import { scopeOfTable, setTable, TableDialog } from "../table/TableDialog";
import { addFolder, nameIn, sayIfChanged } from "./folderIntake";

export async function openManifest(manifest: string, files: ReadonlyMap<string, Blob>): Promise<void> {
  const text = await sharedReader().ask("text", { file: manifest }, files);
  const others = new Map([...files].filter(([path]) => path !== manifest));
  replaceProject({ id: newId(), manifest, text, files: others, isOwn: true }, `Opened ${manifest}.`);
}

export function isZip({ name }: File): boolean {
  return hasEnding(name, [".zip"]);
}

/** Opens the first manifest among the files. Gives false if there is none. */
async function openAmong(files: ReadonlyMap<string, Blob>): Promise<boolean> {
  const [first, ...others] = await manifestsAmong(files);
  if (first === undefined) return false;
  await openManifest(first, files);
  if (others.length > 0)
    store.toast.value = { text: `Opened ${first}. The other manifests are under Files.` };
  return true;
}

async function contentsOf(files: File[]): Promise<Map<string, Blob>> {
  const contents = new Map<string, Blob>();
  for (const file of files) contents.set(file.name, await contentOf(file));
  return contents;
}

/** Opens a project's zip, or a manifest with whatever files come with it. */
export async function openFiles(chosen: File[]): Promise<void> {
  const archive = chosen.find(isZip);
  if (!(await openAmong(await (archive ? filesInArchive(archive) : contentsOf(chosen)))))
    throw new Error("There is no manifest, a .yaml file, among these files.");
}

/** Opens the folder if it is a project. Otherwise it adds it to the project that is open. */
async function takeFolder(folder: Folder): Promise<void> {
  if (!(await openAmong(folder.files))) await addFolder(folder);
}

async function takeZip(archive: File): Promise<void> {
  const files = await filesInArchive(archive);
  if (!(await openAmong(files))) await addFolder(folderInZip(archive, files));
}

/** The field of the control that takes a bank of questions, if it has one. */
function bankFieldOf({ input }: Control): InputField | undefined {
  return input.fields.find((field) => field.input.widget === "questions");
}

/** What the control's value becomes when it is given the file `name`. A list keeps what it has. */
function valueWithFile(control: Control, where: Scope, name: string): Value {
  const listed = (value: Value | undefined): Value[] => itemsOf(value).filter((item) => item !== "none");
  const { value, origin } = store.form.peek().setting(control, where);
  const bankField = bankFieldOf(control);
  if (bankField) return { [bankField.name]: name };
  if (control.input.widget === "pages") return [...listed(value), { page: name }];
  if (control.input.widget === "checklist") return origin === "own" ? [...listed(value), name] : [name];
  return name;
}

/** Adds the file to the project and names it in the control, as one step. */
export function giveFileTo(control: Control, where: Scope, fileName: string, content: Blob): void {
  const name = freeName(store.project.peek(), fileName);
  if (control.input.widget === "roster") {
    openClassList(control, where, { name: fileName, content });
  } else if (control.input.widget === "table") {
    const entry = scopeOfTable();
    setTable(entry, name, content);
    store.dialog.value = <TableDialog scope={entry} />;
  } else {
    const from = withNamedFile(store.project.peek(), name, content);
    if (control.input.takes_list && isYaml(name)) nameIn(control, where, name, from);
    else setKey(control, where, valueWithFile(control, where, name), { from });
  }
}

/** Lets the user choose among the controls that take the file. It ends when the dialog closes. */
function askPurpose(file: File, content: Blob, uses: Control[]): Promise<void> {
  const open = (): void => attempt(() => openManifest(file.name, new Map([[file.name, content]])));
  const give = (control: Control): void =>
    giveFileTo(control, control.scope === "pack" ? "pack" : store.scope.peek(), file.name, content);
  return new Promise((answered) => {
    store.dialog.value = (
      <Dialog key={file} title={`What is ${file.name} for?`} onClose={answered}>
        <div class="options">
          {isYaml(file.name) && <button onClick={closeAnd(open)}>Open it as the manifest</button>}
          {uses.map((control) => (
            <button key={control.key} onClick={closeAnd(() => give(control))}>
              {control.label}
            </button>
          ))}
        </div>
      </Dialog>
    );
  });
}

function isSpreadsheet({ name }: File): boolean {
  return hasEnding(name, store.rosterControl.peek()?.input.files ?? []);
}

/** The control that a spreadsheet is for, by its headings. */
async function controlFor(file: File, content: Blob): Promise<Control | undefined> {
  const widget = await sharedReader().ask("purpose", { file: file.name }, new Map([[file.name, content]]));
  return store.controls.peek().find((control) => (bankFieldOf(control) ?? control).input.widget === widget);
}

/** The path at which the project lacks, or else has, a file of this name. */
function pathFor({ name }: File): string | undefined {
  const paths = [...(store.verdict.peek()?.missing ?? []), ...store.project.peek().files.keys()];
  return paths.find((path) => baseName(path) === name && staysInside(path));
}

function isMissing(file: File): boolean {
  const path = pathFor(file);
  return path !== undefined && !store.project.peek().files.has(path);
}

/** Whether the manifest uses a file of this name. A class list does not count: it may be another class. */
function isNewerCopy({ name }: File): boolean {
  const namesIt = (value: Value = ""): boolean => scalarsIn(value).some((text) => baseName(text) === name);
  const [current, roster] = [store.form.peek(), store.rosterControl.peek()];
  const isClassList = current.scopes().some((one) => roster && namesIt(current.setting(roster, one).value));
  return !isClassList && namesIt(current.outline.top);
}

/** Puts one file where it belongs, and asks the user if that is unclear. Throws if nothing can use it. */
async function takeOne(file: File): Promise<void> {
  const content = await contentOf(file);
  const path = pathFor(file);
  const uses = store.controls.peek().filter(({ input }) => hasEnding(file.name, input.files));
  const taker = store.form.peek().control((await keyTaking(file.name, content)) ?? "");
  if (hasEnding(file.name, [".lock"])) {
    putFile(lockPathOf(store.project.peek()), content, `The mazes are locked as in ${file.name}.`);
  } else if (path && isMissing(file)) {
    putFile(path, content, `Added ${path}.`);
  } else if (path && isNewerCopy(file)) {
    putFile(path, content, `Replaced ${path}.`);
  } else if (taker) {
    const before = store.project.peek();
    giveFileTo(taker, store.scope.peek(), file.name, content);
    sayIfChanged(before, `Added the ${taker.label.toLowerCase()} ${file.name}.`);
  } else if (uses.length > 0) {
    const control = isSpreadsheet(file) && (await controlFor(file, content));
    if (control) giveFileTo(control, store.scope.peek(), file.name, content);
    else await askPurpose(file, content, uses);
  } else {
    const endings = [...new Set(store.controls.peek().flatMap(({ input }) => input.files))];
    const kinds = endings.filter((ending) => ending !== "/").join(", ");
    throw new Error(`The studio cannot use ${file.name}. It takes ${kinds} and .zip files, and folders.`);
  }
}

/** Files and folders that came together, as one folder. It is named after the first YAML file. */
async function gathered(files: File[], folders: Folder[]): Promise<Folder> {
  const contents = await contentsOf(files);
  for (const folder of folders)
    for (const [path, content] of folder.files) contents.set(`${folder.name}/${path}`, content);
  const [yaml = ""] = [...contents.keys()].filter(isYaml);
  return { name: yaml.replace(/\.\w+$/, ""), files: contents };
}

/** Opens the files if they are a project. Otherwise it adds each to the project that is open. */
export async function takeFiles(files: File[], folders: Folder[] = []): Promise<void> {
  const bringsYaml = files.some((file) => isYaml(file.name) && pathFor(file) === undefined);
  const archive = files.find(isZip);
  if (archive) return takeZip(archive);
  if (bringsYaml && files.length + folders.length > 1) return takeFolder(await gathered(files, folders));
  for (const folder of folders) await takeFolder(folder);
  const roster = store.rosterControl.peek();
  const roles = new Map<File, Blob>();
  let newLists = 0;
  for (const file of files.filter(isSpreadsheet)) {
    const content = await contentOf(file);
    if (await isRolesFile(content)) roles.set(file, content);
    else if (!isMissing(file) && (await controlFor(file, content)) === roster) newLists++;
  }
  if (newLists > 1) throw new Error("Add one class list at a time, each with its own sheet chosen.");
  for (const file of files.filter((one) => !roles.has(one))) await takeOne(file);
  // Roles come last, as they go beside a class list that may have come with them.
  for (const content of roles.values()) if (roster) await addRoles(roster, store.scope.peek(), content);
}
