import { autocompletion } from "@codemirror/autocomplete";
import { standardKeymap, toggleComment } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, lintKeymap, setDiagnostics, type Diagnostic } from "@codemirror/lint";
import type { ChangeSpec } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { effect } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { record } from "../../store/history";
import { store } from "../../store/store";
import { completeManifest } from "./completion";

const highlights = HighlightStyle.define([
  { tag: tags.definition(tags.propertyName), class: "yaml-key" },
  { tag: tags.comment, class: "yaml-comment" },
]);

/** The one stretch in which two texts differ. */
function difference(old: string, wanted: string): ChangeSpec & { from: number; insert: string } {
  const shorter = Math.min(old.length, wanted.length);
  let from = 0;
  while (from < shorter && old[from] === wanted[from]) from++;
  let kept = 0;
  while (kept < shorter - from && old.at(-1 - kept) === wanted.at(-1 - kept)) kept++;
  return { from, to: old.length - kept, insert: wanted.slice(from, wanted.length - kept) };
}

function diagnostics(): Diagnostic[] {
  return store.messages.value.flatMap(({ range, severity, message, hint }) => {
    const words = hint ? `${message}: ${hint}` : message;
    return range ? { ...range, severity: severity === "note" ? "info" : severity, message: words } : [];
  });
}

/** The editor has no history of its own, because the project's serves the text and the controls alike. */
function createEditor(parent: HTMLElement): EditorView {
  return new EditorView({
    parent,
    doc: store.project.peek().text,
    extensions: [
      lineNumbers(),
      lintGutter(),
      highlightActiveLine(),
      yaml(),
      syntaxHighlighting(highlights),
      autocompletion({ override: [completeManifest], icons: false }),
      keymap.of([...standardKeymap, ...lintKeymap, { key: "Mod-/", run: toggleComment }]),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": "The manifest", tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        const text = docChanged ? state.doc.toString() : undefined;
        if (text !== undefined && text !== store.project.peek().text)
          record({ ...store.project.peek(), text, isOwn: true }, "text");
      }),
    ],
  });
}

export function TextEditor(): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!holder.current) return;
    const view = createEditor(holder.current);
    const moveTo = (anchor: number, changes?: ChangeSpec): void =>
      view.dispatch({ changes, selection: { anchor }, scrollIntoView: true });
    const stops = [
      effect(() => {
        const { text } = store.project.value;
        if (text === view.state.doc.toString()) return;
        const changes = difference(view.state.doc.toString(), text);
        moveTo(changes.from + changes.insert.length, changes);
      }),
      effect(() => {
        if (store.verdict.value?.project.text === store.project.peek().text)
          view.dispatch(setDiagnostics(view.state, diagnostics()));
      }),
      effect(() => {
        if (typeof store.sought.value !== "number") return;
        moveTo(Math.min(store.sought.value, view.state.doc.length));
        view.focus();
        store.sought.value = undefined;
      }),
    ];
    return () => {
      for (const stop of stops) stop();
      view.destroy();
    };
  }, []);
  return (
    <>
      <p class="about">
        The same settings, as the manifest that the command line builds. Ctrl+Space lists what can come next.
      </p>
      <div ref={holder} class="editor" />
    </>
  );
}
