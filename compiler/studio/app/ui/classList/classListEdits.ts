// Changes to a class list, and the question that comes before one class replaces another.
import type { Value } from "mazepress:protocol";
import { sharedReader } from "../../engine/compiler";
import { removeAt } from "../../manifest/edits";
import { pathOf, type Control, type Scope } from "../../manifest/form";
import {
  baseName,
  freeName,
  pathOfNamed,
  withFile,
  withNamedFile,
  withoutFile,
} from "../../manifest/project";
import { isStandInClass } from "../../manifest/pupils";
import { scalarsIn } from "../../manifest/values";
import { record } from "../../store/history";
import { store, type Offer } from "../../store/store";
import { rosterFileOf } from "../../work/classLists";
import { edit, putFile, setKey } from "../common/actions";

/** The compiler looks for this beside a OneRoster export, with no key naming it. */
const rolesFile = "roles.csv";

function isList(value: Value | undefined): boolean {
  return Array.isArray(value) || rosterFileOf(value) !== undefined;
}

/** Whether there are pupils to lose. A starter's stand-ins and a missing file are none. */
export function hasClass(control: Control, scope: Scope): boolean {
  const { value } = store.form.value.setting(control, scope);
  const file = rosterFileOf(value);
  if (file) return store.project.value.files.has(pathOfNamed(store.project.value, file.file));
  return Array.isArray(value) && !isStandInClass(value);
}

/** The places of the sheets that do not take the pack's class, because they have another. */
export function sheetsWithOwnClass({ key }: Control): number[] {
  const { top, sheets } = store.outline.value;
  const isOther = (value: Value | undefined): boolean =>
    isList(value) && JSON.stringify(value) !== JSON.stringify(top[key]);
  return sheets.flatMap((sheet, index) => (isOther(sheet[key]) ? [index] : []));
}

export function giveClassToAllSheets(control: Control): void {
  edit((old) =>
    sheetsWithOwnClass(control)
      .map((sheet) => pathOf(sheet, control.key))
      .reduce(removeAt, old),
  );
}

/** Gives the list's file another content, and keeps the choice of its columns. */
export function rewriteClassList(path: string, content: Blob, typedIn?: string): void {
  record({ ...withFile(store.project.peek(), path, content), isOwn: true }, typedIn);
}

/** Replaces the scope's class list, or removes it. The old file goes too, unless something else names it. */
export function setClassList(control: Control, scope: Scope, list?: Offer): void {
  let from = store.project.peek();
  const { value, origin } = store.form.peek().setting(control, scope);
  const old = origin === "own" ? rosterFileOf(value)?.file : undefined;
  if (old !== undefined && list?.name === baseName(old)) {
    rewriteClassList(pathOfNamed(from, old), list.content);
    return;
  }
  if (old !== undefined && scalarsIn(store.outline.peek().top).filter((text) => text === old).length === 1) {
    from = withoutFile(from, pathOfNamed(from, old));
  }
  const name = list && freeName(from, list.name ?? "class.csv");
  if (list && name) from = withNamedFile(from, name, list.content);
  const inheritsOne = store.form.peek().inherited(control, scope).origin !== "default";
  setKey(control, scope, name ?? (inheritsOne ? "none" : undefined), { from });
}

/** Knows a OneRoster roles file by its headings, as it may have been renamed, or a class list may have its name. */
export async function isRolesFile(file: Blob): Promise<boolean> {
  const longestHeadings = 1000;
  const [headings = ""] = (await file.slice(0, longestHeadings).text()).replaceAll("\0", "").split(/[\r\n]/);
  return (
    /\buserSourcedId\b/i.test(headings) && /\brole\b/i.test(headings) && !/classSourcedId/i.test(headings)
  );
}

/** Puts a roles file beside the class list that reads it, or else where a dropped list will go. */
export async function addRoles(control: Control, scope: Scope, content: Blob): Promise<void> {
  const lists = [scope, ...store.form.peek().scopes()].flatMap(
    (one) => rosterFileOf(store.form.peek().setting(control, one).value) ?? [],
  );
  const current = store.project.peek();
  const paths = lists.map(({ file }) => pathOfNamed(current, file));
  for (const list of lists) {
    const file = pathOfNamed(current, list.file);
    const beside = file.replace(/[^/]*$/, rolesFile);
    if (beside === file) continue;
    const { files } = withFile(current, beside, content);
    if (!(await sharedReader().pathsRead("class_list", { ...list, file }, files)).includes(beside)) continue;
    putFile(beside, content, `${rolesFile} now says who in ${list.file} is a pupil.`);
    return;
  }
  const path = pathOfNamed(current, rolesFile);
  if (paths.includes(path))
    throw new Error(`The class list is itself called ${rolesFile}. Add the export’s users.csv first.`);
  const news = `No class list here reads ${rolesFile} yet. It goes with the users.csv of the same export.`;
  putFile(path, content, news);
}
