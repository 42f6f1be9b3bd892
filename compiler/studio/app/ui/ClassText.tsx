import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { sharedReader } from "../engine/compiler";
import type { Control, Scope } from "../manifest/form";
import { isValues, itemsOf, scalarsIn } from "../manifest/values";
import { rosterFileOf, typedNames } from "../work/classLists";
import { project, record } from "../work/history";
import { freeName, pathOfNamed, withFile, withoutFile } from "../work/project";
import { setKey } from "./actions";
import { form, outline } from "./state";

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

/** The list as text, where it is that. A workbook, or a list with ids in the manifest, can only be replaced. */
export function ClassText({ control, scope }: { control: Control; scope: Scope }): JSX.Element {
  const { value, origin } = form.value.setting(control, scope);
  const file = rosterFileOf(value);
  const path = file && pathOfNamed(project.value, file.file);
  const content = path === undefined ? undefined : project.value.files.get(path);
  const [text, setText] = useState("");
  /** What the field itself last made of the file. */
  const typed = useRef<Blob | undefined | null>(null);
  const field = useRef<HTMLTextAreaElement>(null);

  useLayoutEffect(() => {
    if (content === typed.current) return;
    typed.current = null;
    let isWanted = true;
    const show = (whole: string): void => {
      if (!isWanted || typed.current !== null) return;
      setText(whole);
      // So that a paste replaces it.
      if (field.current)
        Object.assign(field.current, { value: whole }).setSelectionRange(0, whole.length, "backward");
    };
    show(itemsOf(value).some(isValues) ? "" : typedNames(value).join("\n"));
    if (path !== undefined && !file?.encoding)
      sharedReader()
        .ask("text", { file: path }, project.peek().files)
        .then(show, () => undefined);
    return () => (isWanted = false);
  }, [content, Array.isArray(value)]);

  const change = (changed: string, isPaste: boolean): void => {
    const blob = (typed.current = changed.trim() ? new Blob([changed]) : undefined);
    // An edit keeps the choice of columns. A paste over all of it is another list.
    const isEdit =
      text !== "" && origin === "own" && (!isPaste || changed.startsWith(text.split("\n")[0] ?? ""));
    setText(changed);
    if (!blob) setClassList(control, scope);
    else if (isEdit && path !== undefined)
      record({ ...withFile(project.peek(), path, blob), isOwn: true }, "class");
    else setClassList(control, scope, { name: "class.csv", content: blob });
  };
  return (
    <>
      <label for="pasted-names">
        {(content ?? itemsOf(value).some(isValues)) && !text
          ? "To replace this list, paste or type another here"
          : "Paste the names from a spreadsheet, or type one to a line"}
      </label>
      <textarea
        ref={field}
        id="pasted-names"
        rows={5}
        wrap="off"
        dir="auto"
        autofocus
        spellcheck={false}
        value={text}
        onInput={({ currentTarget, inputType }) =>
          change(currentTarget.value, inputType === "insertFromPaste")
        }
      />
    </>
  );
}
