// The widgets whose values are maps, or lists with maps in them.
import { ArrowDown, ArrowUp, Plus, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import type { Input, Value, Values } from "../engine/protocol";
import { choiceFor } from "../manifest/form";
import { asTyped, canonical, isOn, isValues, itemsOf } from "../manifest/values";
import { attempt } from "./actions";
import { Button, IconButton } from "./buttons";
import { Checklist, Switch, Widget, type Change, type InputProps } from "./inputs";
import { withChosenFile } from "./intake";

export const newPage: Values = { page: "text", title: "A page of my own" };

interface SubfieldsProps {
  id: string;
  fields: Input["fields"];
  values: Values;
  onChange: (name: string, value: Value | undefined, how?: Change) => void;
}

function Subfields({ id, fields, values, onChange }: SubfieldsProps): JSX.Element {
  const choose = async (name: string, file: File): Promise<void> => {
    const [fileName, from] = await withChosenFile(file);
    onChange(name, fileName, { from });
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

/** A file has only a title, for the contents. */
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
  return Object.fromEntries(
    Object.entries({ ...values, [name]: value }).filter(
      (entry): entry is [string, Value] => entry[1] !== undefined,
    ),
  );
}

/** On request, the fields that a plain value can be given by instead. */
export function OrFields({ id, input, value, isOwn, onChange }: InputProps): JSX.Element | null {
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

/** Off, on, or on with some of its fields. */
export function SwitchedFields(props: InputProps): JSX.Element {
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

/** The built-in pages to tick, and the user's own, each of which can be moved among all of them. */
export function Pages(props: InputProps): JSX.Element {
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
  const move = (index: number, by: number): void =>
    set(items.toSpliced(index, 1).toSpliced(index + by, 0, items[index] ?? ""));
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
        return (
          <div
            key={index}
            class="own-page"
            role="group"
            aria-label={`Number ${index + 1} of ${items.length}`}
          >
            <div class="row spread">
              <span>
                Number {index + 1} of {items.length}
              </span>
              <div class="tools">
                <IconButton
                  icon={ArrowUp}
                  label="Move the page earlier"
                  disabled={index === 0}
                  onClick={() => move(index, -1)}
                />
                <IconButton
                  icon={ArrowDown}
                  label="Move the page later"
                  disabled={index === items.length - 1}
                  onClick={() => move(index, 1)}
                />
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
