import { Users } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import type { ClassList, RosterFile } from "../engine/protocol";
import type { Control, Scope } from "../manifest/form";
import { isValues, itemsOf, scalarsIn } from "../manifest/values";
import { readClassList, rosterFileOf, typedNames, valueOfFile } from "../work/classLists";
import { project } from "../work/history";
import { freeName, pathOfNamed, withFile, withoutFile } from "../work/project";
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

/** Puts a file in the place of the list, or nothing. The old file goes too, unless something else names it. */
export function setClassList(control: Control, scope: Scope, file?: { name: string; content: Blob }): void {
  let from = project.peek();
  const { value, origin } = form.peek().setting(control, scope);
  const old = origin === "own" ? rosterFileOf(value)?.file : undefined;
  if (old !== undefined && scalarsIn(outline.peek().top).filter((text) => text === old).length === 1) {
    from = withoutFile(from, pathOfNamed(from, old));
  }
  const name = file && freeName(from, file.name);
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
      const read = file && (await readClassList(current, file));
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
  // Retyping any other list would lose its ids, ages and levels.
  const holdsOnlyNames = list
    ? [list.header, ...list.rows].every((row) => row.length <= 1)
    : !itemsOf(value).some(isValues);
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
        {names.length > 0 && holdsOnlyNames && !draft && (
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
