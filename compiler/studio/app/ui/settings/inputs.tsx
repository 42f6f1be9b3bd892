// The widgets for a plain value or a list of them. nestedInputs.tsx builds the others from these.
import { Images, Paperclip } from "lucide-preact";
import type { Choice, Input, Value } from "mazepress:protocol";
import type { AriaAttributes, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { choiceFor } from "../../manifest/form";
import { hasEnding, nameInManifest, type Project } from "../../manifest/project";
import { asTyped, canonical, fromTyped, isOn, isValues, itemsOf, textsOf } from "../../manifest/values";
import { store } from "../../store/store";
import { FileButton, optionsFor, Tick } from "../common/controls";
import { gridOfPasted } from "../common/grid";
import { PicturePicker } from "./PicturePicker";

export interface Change {
  isTyped?: boolean;
  field?: string;
  /** The project with a file added that the value names. */
  from?: Project;
}

export interface InputProps {
  id: string;
  label: string;
  input: Input;
  /** The value in force: the scope's own if `isOwn`, and otherwise the inherited one. */
  value: Value | undefined;
  isOwn: boolean;
  /** The value that it would inherit. */
  fallback: Value | undefined;
  /** What to call having no value at all. */
  unset: string;
  describedBy: string;
  isInvalid: boolean;
  onChange: (value: Value | undefined, how?: Change) => void;
  onFile: (file: File) => void;
}

export function ariaOf({ id, describedBy, isInvalid }: InputProps): AriaAttributes & { id: string } {
  return { id, "aria-describedby": describedBy, "aria-invalid": isInvalid };
}

const separators = /[,;\t]/;

function parseTyped(typed: string, { widget, is_text, takes_list }: Input): Value | undefined {
  if (typed.trim() === "") return undefined;
  const isList = widget === "list" || (takes_list && separators.test(typed) && !typed.includes("{"));
  if (!isList || typed.startsWith("[")) return is_text ? typed : fromTyped(typed.trim());
  const items = typed
    .split(separators)
    .map((item) => item.trim())
    .filter(Boolean);
  return items.length > 0 ? items : undefined;
}

function hintFor({ example, takes_list, choices }: Input): string {
  const several = choices
    .slice(0, 2)
    .map(({ value }) => value)
    .join(", ");
  const examples = [example, takes_list && choices.length > 1 && `${several} in turn`].filter(Boolean);
  return examples.length > 0 ? `e.g. ${examples.join("; or ")}` : "";
}

export function Typed(props: InputProps & { name?: string }): JSX.Element {
  const { input, value, isOwn, fallback, onChange, name } = props;
  const show = (one: Value | undefined): string =>
    (input.widget === "list" ||
      (input.takes_list && Array.isArray(one) && one.length > 1 && !one.some(isValues))) &&
    !textsOf(one).some((item) => separators.test(item))
      ? textsOf(one).join(", ")
      : asTyped(one ?? "");
  // What is being typed stays as it is typed, until something else changes the value.
  const [draft, setDraft] = useState<{ typed: string; gives: string }>();
  const own = isOwn ? show(value) : "";
  // A one-line field would drop the line breaks.
  const hasLines = useRef(input.widget === "paragraphs");
  hasLines.current ||= own.includes("\n");
  const Field = (hasLines.current ? "textarea" : "input") as "input";
  return (
    <Field
      {...ariaOf(props)}
      aria-label={name}
      type="text"
      dir="auto"
      autocomplete="off"
      spellcheck={input.is_text}
      inputMode={input.widget === "number" ? "numeric" : "text"}
      value={draft?.gives === own ? draft.typed : own}
      placeholder={show(fallback) || hintFor(input)}
      onInput={({ currentTarget: { value: typed } }) => {
        const parsed = parseTyped(typed, input);
        setDraft({ typed, gives: show(parsed) });
        onChange(parsed, { isTyped: true });
      }}
    />
  );
}

function lineOfQuestion(question: Value): string {
  if (typeof question === "string") return question;
  if (!isValues(question)) return textsOf(question).join("\t");
  const { question: text, answer = "", wrong = [] } = question;
  return (text === undefined ? Object.entries(question).flat(2) : [text, answer, wrong].flat())
    .map(asTyped)
    .join("\t");
}

/** Questions, one to a line with = before the answer. Pasted cells stay as they are, and are read as a file is. */
export function Questions(props: InputProps): JSX.Element {
  const { input, value, onChange } = props;
  const show = (one: Value | undefined): string => itemsOf(one).map(lineOfQuestion).join("\n");
  const [draft, setDraft] = useState<{ typed: string; gives: string }>();
  const wasTable = typeof value === "string" && value.includes("\n");
  if (value !== undefined && !Array.isArray(value) && !wasTable) return <Typed {...props} />;
  const change = (typed: string, inputType: string): void => {
    const isTable = inputType.startsWith("insertFrom") ? typed.includes("\t") : wasTable;
    if (isTable && typed.trim().includes("\n")) {
      onChange(typed, { isTyped: true });
      return;
    }
    const rows = gridOfPasted(typed).map((row) => row.filter((cell) => cell.trim() !== ""));
    const questions = rows
      .filter(([first]) => first !== undefined && !/^questions?$/i.test(first.trim()))
      .map((row) => (row.length > 1 ? row : row.join("")));
    setDraft({ typed, gives: show(questions) });
    onChange(questions.length > 0 ? questions : undefined, { isTyped: true });
  };
  return (
    <textarea
      {...ariaOf(props)}
      rows={4}
      dir="auto"
      placeholder={`One to a line, e.g. ${input.example}. Or paste or drop a spreadsheet.`}
      value={draft?.gives === show(value) ? draft.typed : show(value)}
      onInput={({ currentTarget, inputType }) => change(currentTarget.value, inputType)}
    />
  );
}

export function Switch(props: InputProps): JSX.Element {
  const turn = (on: boolean): void => props.onChange(on ? "yes" : "no");
  return <Tick {...ariaOf(props)} role="switch" checked={isOn(props.value)} onTick={turn} />;
}

/** The input's fixed choices, and the project's files that it can name. */
export function choicesOf({ choices, files }: Input): Choice[] {
  const names = [...store.project.value.files.keys()]
    .filter((path) => hasEnding(path, files))
    .map((path) => nameInManifest(store.project.value, path));
  return [...choices, ...names.map((name) => ({ value: name, label: name }))];
}

function AddFile({ input, label, onFile }: InputProps): JSX.Element | null {
  if (input.files.length === 0) return null;
  return (
    <FileButton endings={input.files} onChosen={([file]) => onFile(file)}>
      <Paperclip aria-hidden />
      <span class="unseen">Choose a file for {label}</span>
    </FileButton>
  );
}

function Browse({ input, label, onChange }: InputProps): JSX.Element | null {
  if (!input.takes_library) return null;
  // A picture with the name of one of the control's own choices needs a prefix.
  const pick = (name: string): void => onChange(choiceFor(input.choices, name) ? `picture-${name}` : name);
  return (
    <button onClick={() => (store.dialog.value = <PicturePicker title={label} onPick={pick} />)}>
      <Images aria-hidden />
      <span class="unseen">Browse the library for {label}</span>
    </button>
  );
}

/** A colour as it is typed, beside a swatch that opens the system's picker. */
export function ColourField(props: InputProps): JSX.Element {
  const brush = document.createElement("canvas").getContext("2d");
  if (brush) brush.fillStyle = "#ffffff";
  if (brush) brush.fillStyle = asTyped(props.value ?? "");
  return (
    <div class="row">
      <Typed {...props} />
      <input
        type="color"
        aria-label={`Pick a colour for ${props.label}`}
        value={brush?.fillStyle as string}
        onInput={({ currentTarget }) => props.onChange(currentTarget.value, { isTyped: true })}
      />
    </div>
  );
}

/** The value of the option "Other…", which no real choice can have. */
const other = "\0other";

export function Select(props: InputProps): JSX.Element {
  const { id, label, input, value, isOwn, fallback, unset, onChange } = props;
  const [wantsOther, setWantsOther] = useState(false);
  const choices = choicesOf(input);
  const chosen = choiceFor(choices, value);
  const isOther = wantsOther || (value !== undefined && !chosen);
  const choose = (picked: string): void => {
    setWantsOther(picked === other);
    if (picked !== other) onChange(picked || undefined);
  };
  return (
    <>
      <div class="row">
        <select
          {...ariaOf(props)}
          value={isOther ? other : (chosen?.value ?? "")}
          onChange={({ currentTarget }) => choose(currentTarget.value)}
        >
          {fallback === undefined && <option value="">{unset}</option>}
          {optionsFor(choices)}
          {(input.example || input.takes_list || isOther) && (
            <option value={other}>{input.widget === "list" ? "Your own…" : "Other…"}</option>
          )}
        </select>
        <Browse {...props} />
        <AddFile {...props} />
      </div>
      {isOther && (
        <div onFocusIn={() => setWantsOther(true)} onFocusOut={() => setWantsOther(false)}>
          <Typed
            {...props}
            id={`${id}-other`}
            name={`${label}, ${input.widget === "list" ? "with commas between" : "other"}`}
            isOwn={isOwn && (!chosen || !input.example)}
            fallback={choiceFor(choices, fallback) ? undefined : fallback}
          />
        </div>
      )}
    </>
  );
}

export function Checklist(props: InputProps): JSX.Element {
  const { input, value, fallback, onChange } = props;
  const ticked = textsOf(value).filter((item) => canonical(item) !== "none");
  const offered = choicesOf(input);
  const choices = [
    ...offered,
    ...ticked.filter((item) => !choiceFor(offered, item)).map((item) => ({ value: item, label: item })),
  ];
  const rank = (item: string): number => choices.findIndex((choice) => choiceFor([choice], item));
  const toggle = (choice: Choice, isTicked: boolean): void => {
    const items = ticked.filter((item) => !choiceFor([choice], item));
    const before = items.findIndex((item) => rank(item) > rank(choice.value));
    if (isTicked) items.splice(before < 0 ? items.length : before, 0, choice.value);
    onChange(items.length > 0 || fallback !== undefined ? items : undefined);
  };
  return (
    <div class="options-list">
      {choices.map((choice) => (
        <label key={choice.value}>
          <Tick
            checked={ticked.some((item) => choiceFor([choice], item))}
            onTick={(on) => toggle(choice, on)}
          />
          {choice.label}
        </label>
      ))}
      <AddFile {...props} />
    </div>
  );
}
