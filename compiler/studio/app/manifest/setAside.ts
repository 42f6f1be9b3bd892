// What a control takes out of the text is set aside, and comes back when that control is put back.
import type { Setting, Value } from "mazepress:protocol";
import { removeAt, setAt } from "./edits";
import { keysClearedBy, pathOf, type Control, type Form, type Scope } from "./form";
import type { Outline } from "./outline";
import { asYaml, canonical, isOn, isValues } from "./values";

/** A value that was taken out of the text. It is stored with the project, so its shape is a promise. */
export interface SetAside {
  scope: Scope;
  key: string;
  value: Value;
  /** The key that took its place, and what that showed before. Absent if the value lost its meaning or was turned off. */
  rival?: { key: string; was: Setting };
}

export interface KeyChange {
  control: Control;
  scope: Scope;
  value: Value | undefined;
  field?: string;
}

interface Changed {
  outline: Outline;
  setAside: readonly SetAside[];
}

function isSame(one: Value, other: Value | undefined): boolean {
  return other !== undefined && canonical(asYaml(one)) === canonical(asYaml(other));
}

/** Turns a switch on or off. Its fields, such as a cover's blurb, are set aside while it is off. */
function flip(form: Form, earlier: readonly SetAside[], { control, scope, value }: KeyChange): Changed {
  const { key } = control;
  const fields = earlier.find((item) => item.scope === scope && item.key === key);
  const others = earlier.filter((item) => item !== fields);
  if (isOn(value)) {
    const inheritsFields = isValues(form.inherited(control, scope).value);
    const on = fields?.value ?? (inheritsFields ? undefined : value);
    return { outline: form.change(control, scope, on), setAside: others };
  }
  const own = form.layerOf(scope)[key];
  return {
    outline: form.change(control, scope, value),
    setAside: isValues(own) ? [...others, { scope, key, value: own }] : others,
  };
}

function isFlip(form: Form, { control, scope, value, field }: KeyChange): boolean {
  const turnsOn = (one: Value | undefined): boolean => isValues(one) || isOn(one);
  return (
    control.input.widget === "switched" &&
    field === undefined &&
    turnsOn(value) !== turnsOn(form.setting(control, scope).value)
  );
}

function lostBetween(before: Form, after: Form, { control, scope: changed }: KeyChange): SetAside[] {
  const rival = { key: control.key, was: before.setting(control, changed) };
  return before.scopes().flatMap((scope) =>
    Object.entries(before.layerOf(scope))
      .filter(([key]) => key !== control.key && !(key in after.layerOf(scope)))
      .map(([key, value]) =>
        scope === changed && keysClearedBy(control).includes(key)
          ? { scope, key, value, rival }
          : { scope, key, value },
      ),
  );
}

/** Puts the item back if this change undoes the one that set it aside. Otherwise it gives undefined. */
function withItemBack(
  form: Form,
  item: SetAside,
  { control, scope, value, field }: KeyChange,
): Form | undefined {
  const { key, rival } = item;
  const own = form.control(key);
  if (!own) return undefined;
  let { outline } = form;
  if (rival) {
    if (rival.key !== control.key || item.scope !== scope || field !== undefined) return undefined;
    if (value !== undefined && !isSame(value, rival.was.value)) return undefined;
    if (rival.was.origin !== "own") outline = removeAt(outline, pathOf(scope, rival.key));
  } else if (own.when?.key !== control.key && own.typed_when?.key !== control.key) {
    return undefined;
  }
  const hasNewerRival = form.controls.some(
    (other) =>
      other !== control && other.key in form.layerOf(item.scope) && keysClearedBy(other).includes(key),
  );
  const restored = form.over(setAt(outline, pathOf(item.scope, key), item.value));
  return !hasNewerRival && restored.applies(own, item.scope) ? restored : undefined;
}

/** Makes the change as Form.change() does, but sets aside whatever else that would clear. */
export function changeReversibly(before: Form, earlier: readonly SetAside[], change: KeyChange): Changed {
  if (isFlip(before, change)) return flip(before, earlier, change);
  let after = before.over(before.change(change.control, change.scope, change.value, change.field));
  const setAside = lostBetween(before, after, change);
  for (const item of earlier.filter(({ scope }) => before.scopes().includes(scope))) {
    const isSetAnew = [before, after].some((form) => item.key in form.layerOf(item.scope));
    if (isSetAnew && before.control(item.key)?.input.widget !== "switched") continue;
    const restored = withItemBack(after, item, change);
    if (restored) after = restored;
    else setAside.push(item);
  }
  return { outline: after.outline, setAside };
}
