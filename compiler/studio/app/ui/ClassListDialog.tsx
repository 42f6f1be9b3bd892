import { Users } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { sharedReader } from "../engine/compiler";
import type { ClassList, RosterFile, Value } from "../engine/protocol";
import type { Control, Scope } from "../manifest/form";
import { asTyped, canonical, isValues, scalarsIn, textsOf } from "../manifest/values";
import { project } from "../work/history";
import { pathOfNamed, withFile, withoutFile } from "../work/project";
import { attempt, setKey } from "./actions";
import { FileButton } from "./buttons";
import { ClassTable } from "./ClassTable";
import { closeDialog, Dialog } from "./Dialog";
import { useFileFor } from "./intake";
import { MessageText } from "./Messages";
import { dialog, form, messages, outline } from "./state";

interface Props {
  control: Control;
  scope: Scope;
}

function rosterFileOf(value: Value | undefined): RosterFile | undefined {
  if (typeof value === "string")
    return value === "" || canonical(value) === "none" ? undefined : { file: value, column: [] };
  if (!isValues(value) || typeof value.file !== "string") return undefined;
  const [encoding] = textsOf(value.encoding);
  const [sheet] = textsOf(value.sheet);
  return { file: value.file, column: textsOf(value.column), encoding, sheet };
}

function valueOfFile({ file, column, encoding, sheet }: RosterFile): Value {
  const options = {
    ...(column.length > 0 && { column }),
    ...(encoding && { encoding }),
    ...(sheet && { sheet }),
  };
  return Object.keys(options).length > 0 ? { file, ...options } : file;
}

function typedNames(value: Value | undefined): string[] {
  return Array.isArray(value)
    ? value.map((pupil) => asTyped(isValues(pupil) ? (pupil.name ?? "") : pupil))
    : [];
}

/** Puts a file in the place of the list, or nothing. The old file goes too, unless something else names it. */
export function setClassList(control: Control, scope: Scope, file?: { name: string; content: Blob }): void {
  let from = project.peek();
  const { value, origin } = form.peek().setting(control, scope);
  const old = origin === "own" ? rosterFileOf(value)?.file : undefined;
  const namings = (name: string): number =>
    scalarsIn(outline.peek().top).filter((text) => text === name).length;
  if (old !== undefined && namings(old) === 1) from = withoutFile(from, pathOfNamed(from, old));

  let name = file?.name;
  for (
    let copy = 2;
    name !== undefined && from.files.has(pathOfNamed(from, name)) && namings(name) > 0;
    copy++
  ) {
    name = file?.name.replace(/(\.\w+)?$/, `-${copy}$1`);
  }
  if (file && name) from = withFile(from, pathOfNamed(from, name), file.content);
  const inheritsOne = form.peek().inherited(control, scope).origin !== "default";
  setKey(control, scope, name ?? (inheritsOne ? "none" : undefined), { from });
}

/** The file as the compiler reads it. */
function useClassList(file: RosterFile | undefined): ClassList | undefined {
  const [list, setList] = useState<ClassList>();
  const current = project.value;
  useEffect(() => {
    let isWanted = true;
    attempt(async () => {
      const read =
        file &&
        (await sharedReader().ask(
          "classList",
          { ...file, file: pathOfNamed(current, file.file) },
          current.files,
        ));
      if (isWanted) setList(read);
    });
    return () => (isWanted = false);
  }, [JSON.stringify(file), current.files]);
  return file && list;
}

function countOf(names: string[]): string {
  return names.length === 1 ? "1 pupil" : `${names.length.toLocaleString()} pupils`;
}

export function ClassListButton({ id, control, scope }: Props & { id: string }): JSX.Element {
  const { value } = form.value.setting(control, scope);
  const file = rosterFileOf(value);
  const names = useClassList(file)?.pupils ?? typedNames(value);
  return (
    <button
      id={id}
      class="class-list"
      onClick={() => (dialog.value = <ClassListDialog control={control} scope={scope} />)}
    >
      <Users aria-hidden />
      <span>
        {names.length > 0
          ? `${countOf(names)}: ${names.slice(0, 4).join(", ")}`
          : (file?.file ?? "Add a class list…")}
      </span>
    </button>
  );
}

export function ClassListDialog({ control, scope }: Props): JSX.Element {
  const { value } = form.value.setting(control, scope);
  const file = rosterFileOf(value);
  const list = useClassList(file);
  const names = list?.pupils ?? typedNames(value);
  const said = messages.value.filter(
    (message) => message.control?.key === control.key && message.control.scope === scope,
  );
  const [draft, setDraft] = useState("");
  const use = (text: string): void => {
    setClassList(control, scope, { name: "class.csv", content: new Blob([text]) });
    setDraft("");
  };
  const finish = (): void => {
    if (draft.trim()) use(draft);
    else closeDialog();
  };
  return (
    <Dialog title="Class list" isWide>
      <label for="pasted-names">
        Copy the names from a spreadsheet and paste them here, or type one to a line
      </label>
      <textarea
        id="pasted-names"
        rows={names.length > 0 && !draft ? 2 : 6}
        dir="auto"
        autofocus
        spellcheck={false}
        value={draft}
        onInput={({ currentTarget, inputType }) => {
          if (inputType === "insertFromPaste" && !draft && currentTarget.value.trim().includes("\n")) {
            use(currentTarget.value);
            currentTarget.value = "";
          } else setDraft(currentTarget.value);
        }}
      />
      <div class="row">
        <FileButton
          endings={control.input.files}
          onChosen={([chosen]) => attempt(() => useFileFor(control, scope, chosen))}
        >
          Choose a file…
        </FileButton>
        <p class="about">CSV or Excel, as your school’s system exports it. It stays on this device.</p>
      </div>
      {file && list && (
        <ClassTable
          file={file}
          list={list}
          onChange={(changed) => setKey(control, scope, valueOfFile(changed))}
        />
      )}
      <div aria-live="polite">
        {said.map((message, index) => (
          <MessageText key={index} message={message} />
        ))}
        {names.length > 0 && <h3>{countOf(names)}, as they will be printed</h3>}
      </div>
      {names.length > 0 && (
        <ol class="pupils" tabIndex={0} aria-label="Pupils">
          {names.slice(0, 1000).map((name, index) => (
            <li key={index}>
              <bdi>{name}</bdi>
            </li>
          ))}
        </ol>
      )}
      <div class="actions">
        {names.length > 0 && !draft && (
          <button onClick={() => setDraft(names.join("\n"))}>Edit the names</button>
        )}
        {(file ?? names.length > 0) && (
          <button onClick={() => setClassList(control, scope)}>Remove the list</button>
        )}
        <button class="primary" onClick={finish}>
          {draft.trim() ? "Use these names" : "Done"}
        </button>
      </div>
    </Dialog>
  );
}
