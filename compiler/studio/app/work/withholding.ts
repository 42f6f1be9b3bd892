// A project without its class lists, for a storage that other pages may be able to read.
import { sharedReader } from "../engine/compiler";
import type { Control } from "../manifest/form";
import { Outline } from "../manifest/outline";
import {
  baseName,
  freeName,
  hasEnding,
  isYaml,
  pathOfNamed,
  withNamedFile,
  type Project,
} from "../manifest/project";
import { withoutPupils } from "../manifest/pupils";
import { scalarsIn } from "../manifest/values";
import { store } from "../store/store";

const answers = new WeakMap<Blob, string>();

/** Gives undefined if the compiler cannot say. Each file is asked about once. */
async function askAbout(path: string, file: Blob, question: "text" | "purpose"): Promise<string | undefined> {
  const answer =
    answers.get(file) ??
    (await sharedReader()
      .ask(question, { file: path }, new Map([[path, file]]))
      .catch(() => undefined));
  if (answer !== undefined) answers.set(file, answer);
  return answer;
}

function filesNamedBy(controls: Control[], outlines: Outline[]): string[] {
  return outlines
    .flatMap(({ top, sheets }) => [top, ...sheets])
    .flatMap((layer) => controls.flatMap(({ key }) => scalarsIn(layer[key] ?? [])))
    .map(baseName);
}

/** The paths of the class lists, used or not, and of the other files that name pupils. */
async function filesWithPupils(project: Project): Promise<string[]> {
  const texts = new Map<string, string | undefined>();
  for (const [path, file] of project.files)
    if (isYaml(path) || hasEnding(path, [".lock"])) texts.set(path, await askAbout(path, file, "text"));
  const outlines = [project.text, ...[...texts].flatMap(([path, text]) => (isYaml(path) && text) || [])].map(
    (text) => new Outline(text),
  );
  const roster = store.rosterControl.peek();
  if (!roster) throw new Error("The schema has no class list.");
  const lists = filesNamedBy([roster], outlines);
  const namesPupils = async (path: string, file: Blob): Promise<boolean> => {
    const text = texts.get(path);
    if (lists.includes(baseName(path))) return true;
    if (isYaml(path)) return text === undefined || withoutPupils(text, () => "none") !== text;
    // Only the first format of lock holds names.
    if (text !== undefined) return /^lock: *1\b/m.test(text) && /\bpupil:/.test(text);
    if (!hasEnding(path, roster.input.files)) return false;
    // A spreadsheet that another key reads is no class list, whatever its headings are.
    const readers = store.controls.peek().filter(({ input }) => hasEnding(path, input.files));
    if (filesNamedBy(readers, outlines).includes(baseName(path))) return false;
    return ((await askAbout(path, file, "purpose")) ?? "roster") === "roster";
  };
  const paths = [];
  for (const [path, file] of project.files) if (await namesPupils(path, file)) paths.push(path);
  return paths;
}

/**
 * Takes out the class lists. The manifest still asks for each, so it makes nothing until they are added again.
 * Gives the same project if it has none, and undefined if they cannot be told from the rest of its text.
 */
export async function withoutClassLists(project: Project): Promise<Project | undefined> {
  const withheld = await filesWithPupils(project);
  let taken = project;
  const text = withoutPupils(project.text, () => {
    const name = freeName(taken, "class.csv");
    withheld.push(pathOfNamed(project, name));
    taken = withNamedFile(taken, name, new Blob());
    return name;
  });
  if (text === undefined) return undefined;
  if (text === project.text && withheld.length === 0) return project;
  return {
    ...project,
    text,
    files: new Map([...project.files].filter(([path]) => !withheld.includes(path))),
    withheld: [...new Set([...(project.withheld ?? []), ...withheld])],
  };
}
