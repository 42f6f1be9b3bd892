import type { JSX, TargetedClipboardEvent } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { sharedReader } from "../../engine/compiler";
import type { Control, Scope } from "../../manifest/form";
import { hasEnding, pathOfNamed } from "../../manifest/project";
import { isValues, itemsOf } from "../../manifest/values";
import { store } from "../../store/store";
import { rosterFileOf, typedNames } from "../../work/classLists";
import { setKey } from "../common/actions";
import { hasClass, rewriteClassList, setClassList } from "./classListEdits";

/** A workbook, a file in an old encoding and a manifest's list with ids or groups are "closed" to editing here. */
type Shown = { text: string } | "loading" | "closed";

function linesOf(text: string): string[] {
  return text.split(/\r\n?|\n/).filter((line) => line.trim() !== "");
}

function namesIn(text: string): string[] {
  return linesOf(text).map((line) => line.trim());
}

/** Ends the text with a fresh line, for the next pupil. */
function openEnded(text: string): string {
  return text.replace(/\r\n?/g, "\n").replace(/([^\n])$/, "$1\n");
}

/** Joins two lists, with the lines that both begin with, such as headings, once. Undefined if their columns differ. */
function joined(list: string, pasted: string): string | undefined {
  const [old, added] = [linesOf(list), linesOf(pasted)];
  const columnsOf = (lines: string[]): string => {
    const last = lines.at(-1) ?? "";
    return last.replace(last.includes("\t") ? /[^\t]/g : /[^,;]/g, "");
  };
  if (columnsOf(old) !== columnsOf(added)) return undefined;
  const firstNew = added.findIndex((line, index) => line !== old[index]);
  return openEnded(openEnded(list) + (firstNew < 0 ? [] : added.slice(firstNew)).join("\n"));
}

/** The list as text. What is typed goes after the last pupil, and never replaces the class without a question. */
export function ClassText({ control, scope }: { control: Control; scope: Scope }): JSX.Element {
  const { value, origin } = store.form.value.setting(control, scope);
  const file = rosterFileOf(value);
  const path = file && pathOfNamed(store.project.value, file.file);
  const content = path === undefined ? undefined : store.project.value.files.get(path);
  const isInManifest = !file && hasClass(control, scope);
  const [shown, setShown] = useState<Shown>("loading");
  /** Counts the times that the list has changed by other means than typing here. */
  const loads = useRef(0);
  const isOwnChange = useRef(false);
  const field = useRef<HTMLTextAreaElement>(null);

  useLayoutEffect(() => {
    if (isOwnChange.current) return;
    const load = ++loads.current;
    const show = (next: Shown): void => {
      if (load !== loads.current || !field.current) return;
      setShown(next);
      field.current.value = typeof next === "object" ? next.text : "";
      field.current.scrollTop = field.current.scrollHeight;
    };
    if (!hasClass(control, scope)) show({ text: "" });
    else if (file?.encoding || (isInManifest && itemsOf(value).some(isValues))) show("closed");
    else if (path === undefined) show({ text: openEnded(typedNames(value).join("\n")) });
    else {
      show("loading");
      sharedReader()
        .ask("text", { file: path }, store.project.peek().files)
        .then(
          (text) => show({ text: openEnded(text) }),
          () => show("closed"),
        );
    }
  }, [content, file ? file.encoding : JSON.stringify(value)]);
  useLayoutEffect(() => {
    isOwnChange.current = false;
  });

  const text = typeof shown === "object" ? shown.text : "";
  const change = (changed: string, how: "edit" | "replacement"): void => {
    isOwnChange.current = true;
    setShown({ text: changed });
    const blob = new Blob([changed]);
    // A file that is missing is typed again in its place, so that the choice of its columns holds.
    const isEdit = how === "edit" || !content;
    const isText = path !== undefined && !file?.encoding && !hasEnding(path, [".xlsx"]);
    if (changed.trim() === "") setClassList(control, scope);
    else if (isEdit && isText && origin === "own") rewriteClassList(path, blob, "class");
    else if (how === "edit" && isInManifest && !changed.includes("\t"))
      setKey(control, scope, namesIn(changed), { typedIn: "class" });
    else setClassList(control, scope, { content: blob });
  };
  const draft = (typed: string): void => {
    const add = (): void => setKey(control, scope, [...itemsOf(value), ...namesIn(typed)]);
    store.offer.value = typed
      ? { content: new Blob([typed]), typed, add: isInManifest && !typed.includes("\t") ? add : undefined }
      : undefined;
  };
  const paste = (event: TargetedClipboardEvent<HTMLTextAreaElement>): void => {
    const pasted = event.clipboardData?.getData("text") ?? "";
    const { selectionStart, selectionEnd } = event.currentTarget;
    if (text.trim() === "" || selectionStart !== selectionEnd || linesOf(pasted).length < 2) return;
    event.preventDefault();
    const both = joined(text, pasted);
    store.offer.value = {
      content: new Blob([pasted]),
      add: both === undefined ? undefined : () => change(both, "edit"),
    };
  };
  return (
    <>
      <label for="pasted-names">
        {shown === "closed" && !isInManifest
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
        readOnly={shown === "loading" || (shown !== "closed" && store.offer.value !== undefined)}
        value={shown === "closed" ? (store.offer.value?.typed ?? "") : text}
        onPaste={paste}
        onInput={({ currentTarget: { value: typed }, inputType }) => {
          const isAnotherList = inputType === "insertFromPaste" && !typed.startsWith(linesOf(text)[0] ?? "");
          if (shown === "closed") draft(typed);
          else change(typed, isAnotherList ? "replacement" : "edit");
        }}
      />
    </>
  );
}
