import { Users } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import type { ClassList, RosterFile } from "../engine/protocol";
import type { Control, Scope } from "../manifest/form";

import { readClassList, rosterFileOf, typedGroups, typedNames, valueOfFile } from "../work/classLists";
import { project } from "../work/history";

import { attempt, setKey } from "./actions";
import { FileButton } from "./buttons";
import { ClassTable } from "./ClassTable";
import { ClassText, setClassList } from "./ClassText";
import { closeDialog, Dialog } from "./Dialog";
import { useFileFor } from "./intake";
import { MessageText } from "./Messages";
import { dialog, form, messages } from "./state";

interface Props {
  control: Control;
  scope: Scope;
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
  const groups = list?.groups ?? typedGroups(value);
  const said = messages.value.filter(
    (message) => message.control?.key === control.key && message.control.scope === scope,
  );
  return (
    <Dialog title="Class list" isWide>
      <ClassText control={control} scope={scope} />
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
              {groups[index] && <bdi class="count">{groups[index]}</bdi>}
            </li>
          ))}
        </ol>
      )}
      <div class="actions">
        {(file ?? names.length > 0) && (
          <button onClick={() => setClassList(control, scope)}>Remove the list</button>
        )}
        <button class="primary" onClick={closeDialog}>
          Done
        </button>
      </div>
    </Dialog>
  );
}
