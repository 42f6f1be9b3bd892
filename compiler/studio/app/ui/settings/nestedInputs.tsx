// The widgets whose values are maps, or lists with maps in them.
import { ArrowDown, ArrowUp, Plus, Trash2, type LucideIcon } from "lucide-preact";
import type { Input, Value, Values } from "mazepress:protocol";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { choiceFor } from "../../manifest/form";
import { freeName, withNamedFile } from "../../manifest/project";
import { asTyped, canonical, isOn, isValues, itemsOf } from "../../manifest/values";
import { store } from "../../store/store";
import { contentOf } from "../../work/archive";
import { attempt } from "../common/actions";
import { Button, IconButton } from "../common/controls";
import {
  Checklist,
  ColourField,
  Questions,
  Select,
  Switch,
  Typed,
  type Change,
  type InputProps,
} from "./inputs";
import { ThemeInput } from "./ThemeInput";
import { TopicInput } from "./TopicInput";

export const newPage: Values = { page: "text", title: "A page of my own" };

interface SubfieldsProps {
  id: string;
  fields: Input["fields"];
  values: Values;
  onChange: (name: string, value: Value | undefined, how?: Change) => void;
}

function Subfields({ id, fields, values, onChange }: SubfieldsProps): JSX.Element {
  const choose = async (name: string, file: File): Promise<void> => {
    const content = await contentOf(file);
    const fileName = freeName(store.project.peek(), file.name);
    onChange(name, fileName, { from: withNamedFile(store.project.peek(), fileName, content) });
  };
  return (
    <>
      {fields.map(({ name, label, input }) => (
        <div key={name} class="subfield">
          <label for={`${id}-${name}`}>{label}</label>
          <Widget
            id={`${id}-${name}`}
            label={label}
            input={input}
            value={values[name]}
            isOwn
            fallback={name === "page" ? "text" : undefined}
            unset="Automatic"
            describedBy=""
            isInvalid={false}
            onChange={(value, how) => onChange(name, value, how)}
            onFile={(file) => attempt(() => choose(name, file))}
          />
        </div>
      ))}
    </>
  );
}

/** The fields of a page of the user's own. A page from a file has only a title, for the contents. */
export function PageFields(props: SubfieldsProps): JSX.Element {
  const { fields, values } = props;
  const isFile = asTyped(values.page ?? "").includes(".");
  return (
    <Subfields
      {...props}
      fields={fields.filter(({ name }) => !isFile || name in values || ["page", "title"].includes(name))}
    />
  );
}

function withField(values: Values, name: string, value: Value | undefined): Values {
  if (value !== undefined) return { ...values, [name]: value };
  return Object.fromEntries(Object.entries(values).filter(([other]) => other !== name));
}

/** Shows on request the fields that can be given in place of a plain value. */
function OrFields({ id, input, value, isOwn, onChange }: InputProps): JSX.Element | null {
  if (input.fields.length === 0) return null;
  const values = isOwn && isValues(value) ? value : {};
  const change = (name: string, one: Value | undefined, how?: Change): void => {
    const changed = withField(values, name, one);
    onChange(Object.keys(changed).length > 0 ? changed : undefined, how);
  };
  return (
    <details>
      <summary>{input.fields.map(({ label }) => label).join(", ")}…</summary>
      <Subfields id={id} fields={input.fields} values={values} onChange={change} />
    </details>
  );
}

/** A switch, with fields that show while it is on. */
function SwitchedFields(props: InputProps): JSX.Element {
  const { id, input, value, onChange } = props;
  const values = isValues(value) ? value : {};
  const isSet = isValues(value) || isOn(value);
  const change = (name: string, one: Value | undefined, how?: Change): void => {
    const changed = withField(values, name, one);
    const keepsOthers = props.isOwn && isValues(value) && Object.keys(changed).length > 0;
    if (keepsOthers) onChange(one, { ...how, field: name });
    else onChange(Object.keys(changed).length > 0 ? changed : "yes", how);
  };
  return (
    <>
      <Switch {...props} value={isSet ? "yes" : "no"} />
      {isSet && <Subfields id={id} fields={input.fields} values={values} onChange={change} />}
    </>
  );
}

interface MoversProps {
  noun: string;
  index: number;
  count: number;
  onMove: (to: number) => void;
}

/** The buttons that move an item one place earlier or later in its list. */
export function Movers({ noun, index, count, onMove }: MoversProps): JSX.Element[] {
  const button = (icon: LucideIcon, way: string, to: number): JSX.Element => (
    <IconButton
      icon={icon}
      label={`Move the ${noun} ${way}`}
      disabled={to < 0 || to >= count}
      onClick={() => onMove(to)}
    />
  );
  return [button(ArrowUp, "earlier", index - 1), button(ArrowDown, "later", index + 1)];
}

/** The built-in pages to tick, and the user's own, each of which can be moved among all of them. */
function Pages(props: InputProps): JSX.Element {
  const { id, input, value, fallback, onChange } = props;
  const items = itemsOf(value).filter((item) => canonical(asTyped(item)) !== "none");
  const builtIn = (item: Value | undefined): string | undefined =>
    choiceFor(input.choices, isValues(item) ? item.page : item)?.value;
  const set = (changed: Value[], how?: Change): void =>
    onChange(changed.length > 0 || fallback !== undefined ? changed : undefined, how);
  const tick = (ticked: Value | undefined): void => {
    const wanted = itemsOf(ticked);
    const kept = items.filter((item) => wanted.includes(builtIn(item) ?? "") || !builtIn(item));
    for (const [place, page] of wanted.entries()) {
      const previous = kept.findIndex((item) => place > 0 && builtIn(item) === wanted[place - 1]);
      if (!kept.some((item) => builtIn(item) === page)) kept.splice(previous + 1, 0, page);
    }
    set(kept);
  };
  const move = (index: number, to: number): void =>
    set(items.toSpliced(index, 1).toSpliced(to, 0, items[index] ?? ""));
  return (
    <>
      {input.choices.length > 0 && (
        <Checklist
          {...props}
          input={{ ...input, files: [] }}
          value={items.flatMap((item) => builtIn(item) ?? [])}
          onChange={tick}
        />
      )}
      {items.map((item, index) => {
        if (builtIn(item)) return null;
        const values = isValues(item) ? item : { page: item };
        const place = `Number ${index + 1} of ${items.length}`;
        return (
          <div key={index} class="own-page" role="group" aria-label={place}>
            <div class="row spread">
              <span>{place}</span>
              <div class="tools">
                <Movers noun="page" index={index} count={items.length} onMove={(to) => move(index, to)} />
                <IconButton
                  icon={Trash2}
                  label="Remove the page"
                  onClick={() => set(items.toSpliced(index, 1))}
                />
              </div>
            </div>
            <PageFields
              id={`${id}-${index}`}
              fields={input.fields}
              values={values}
              onChange={(name, one, how) => set(items.with(index, withField(values, name, one)), how)}
            />
          </div>
        );
      })}
      <Button icon={Plus} class="quiet" label="Add a page here" onClick={() => set([...items, newPage])} />
    </>
  );
}

/** Shows the first field of a map, and the others on request. */
function Fields(props: InputProps): JSX.Element {
  const { id, input, value, isOwn, fallback, onChange } = props;
  const values = isValues(value) ? value : {};
  // The topic's input sets its level too.
  const fields = input.fields.filter(({ name }) => name !== "level");
  const [first, ...rest] = fields.map(({ name, label, input: inner }) => (
    <div key={name} class={inner.widget === "topics" ? "subfield topics" : "subfield"}>
      <label for={`${id}-${name}`}>{label}</label>
      {inner.widget === "topics" ? (
        <TopicInput {...props} id={`${id}-${name}`} label={label} values={values} />
      ) : (
        <Widget
          {...props}
          id={`${id}-${name}`}
          label={label}
          input={inner}
          value={values[name]}
          isOwn
          fallback={undefined}
          onChange={(one, how) => onChange(one, { ...how, field: name })}
        />
      )}
    </div>
  ));
  const [isOpen, setOpen] = useState(() => fields.slice(1).some(({ name }) => name in values));
  const [none] = input.choices;
  return (
    <>
      {first}
      <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>{fields.slice(1, 2).map(({ label }) => label)}…</summary>
        {rest}
      </details>
      {none && !isOwn && isValues(fallback) && (
        <button class="link" onClick={() => onChange(none.value)}>
          {none.label} here
        </button>
      )}
    </>
  );
}

/** The widget that the schema names. */
export function Widget(props: InputProps): JSX.Element {
  if (props.input.files.includes("/")) return <ThemeInput {...props} />;
  switch (props.input.widget) {
    case "flag":
      return <Switch {...props} />;
    case "checklist":
      return <Checklist {...props} />;
    case "list":
      return props.input.choices.length > 0 ? <Select {...props} /> : <Typed {...props} />;
    case "colour":
      return <ColourField {...props} />;
    case "questions":
      return <Questions {...props} />;
    case "pages":
      return <Pages {...props} />;
    case "switched":
      return <SwitchedFields {...props} />;
    case "fields":
      return <Fields {...props} />;
    default:
      return (
        <>
          {props.input.widget === "choice" ? <Select {...props} /> : <Typed {...props} />}
          <OrFields {...props} />
        </>
      );
  }
}
