import { sharedReader } from "../engine/compiler";
import type { ClassList, RosterFile, Value, Values } from "../engine/protocol";
import type { Control } from "../manifest/form";
import { asTyped, canonical, isValues, scalarsIn, textsOf } from "../manifest/values";
import { hasEnding, pathOfNamed, type Project } from "./project";

export function rosterFileOf(value: Value | undefined): RosterFile | undefined {
  if (typeof value === "string")
    return value === "" || canonical(value) === "none" ? undefined : { file: value, column: [] };
  if (!isValues(value) || typeof value.file !== "string") return undefined;
  const [encoding] = textsOf(value.encoding);
  const [sheet] = textsOf(value.sheet);
  const [group_column] = textsOf(value.group_column);
  return { file: value.file, column: textsOf(value.column), encoding, sheet, group_column };
}

export function valueOfFile({ file, column, encoding, sheet, group_column }: RosterFile): Value {
  const options = {
    ...(column.length > 0 && { column }),
    ...(encoding && { encoding }),
    ...(sheet && { sheet }),
    ...(group_column && { group_column }),
  };
  return Object.keys(options).length > 0 ? { file, ...options } : file;
}

export function typedNames(value: Value | undefined): string[] {
  return Array.isArray(value)
    ? value.map((pupil) => asTyped(isValues(pupil) ? (pupil.name ?? "") : pupil))
    : [];
}

export function typedGroups(value: Value | undefined): string[] {
  return Array.isArray(value)
    ? value.map((pupil) => (isValues(pupil) ? textsOf(pupil.group).join(", ") : ""))
    : [];
}

export function readClassList(project: Project, file: RosterFile): Promise<ClassList> {
  return sharedReader().ask("classList", { ...file, file: pathOfNamed(project, file.file) }, project.files);
}

/** From every list in the layers and the project's files, used or not. Throws if one that is named cannot be read. */
export async function everyPupilName(
  project: Project,
  layers: Values[],
  { key, input }: Control,
): Promise<string[]> {
  const values = layers.flatMap((layer) => (layer[key] === undefined ? [] : [layer[key]]));
  const names = values
    .filter((value) => Array.isArray(value))
    .flat()
    .flatMap((pupil) => scalarsIn(isValues(pupil) ? { ...pupil, group: [] } : pupil));
  for (const file of values.flatMap((value) => rosterFileOf(value) ?? [])) {
    const { allNames } = await readClassList(project, file);
    if (allNames.length === 0)
      throw new Error(
        `The names in ${file.file} cannot be read, so they could not be kept out of a link. Mend or remove that class list first.`,
      );
    names.push(...allNames);
  }
  for (const file of [...project.files.keys()].filter((path) => hasEnding(path, input.files))) {
    if ((await sharedReader().ask("purpose", { file }, project.files)) !== "roster") continue;
    names.push(...(await sharedReader().ask("classList", { file, column: [] }, project.files)).allNames);
  }
  return names;
}

/** Those of the lists in the layers, each once. */
export async function everyGroup(project: Project, layers: Values[], { key }: Control): Promise<string[]> {
  const groups: string[] = [];
  for (const { [key]: value } of layers) {
    const file = rosterFileOf(value);
    groups.push(...(file ? (await readClassList(project, file)).groups : typedGroups(value)));
  }
  return [...new Set(groups)].filter(Boolean);
}
