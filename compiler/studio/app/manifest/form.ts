// The schema's controls, and what each shows for a sheet or for the pack.
import type {
  Choice,
  Condition,
  Inheritance,
  SchemaControl,
  Setting,
  Value,
  Values,
} from "mazepress:protocol";
import type { Schema } from "../engine/assets";
import { removeAt, setAt } from "./edits";
import type { Outline, Path } from "./outline";
import { canonical, isValues, itemsOf } from "./values";

export interface Control extends SchemaControl {
  key: string;
  description: string;
}

/** A sheet's place in the list, or the top level. */
export type Scope = number | "pack";

/** Gives the controls in the order of the form. */
export function controlsOf(schema: Schema): Control[] {
  return Object.entries(schema.definitions)
    .flatMap(([key, { description = "", "x-control": control }]) =>
      control ? [{ ...control, key, description }] : [],
    )
    .sort((one, other) => one.section - other.section || one.order - other.order);
}

export function pathOf(scope: Scope, key: string): Path {
  return scope === "pack" ? [key] : ["sheets", scope, key];
}

export function choiceFor(choices: Choice[], value: Value | undefined): Choice | undefined {
  return typeof value === "string"
    ? choices.find((choice) => canonical(choice.value) === canonical(value))
    : undefined;
}

/** The keys that go when this one is set. */
export function keysClearedBy({ rivals, replaces }: Control): string[] {
  return [...rivals, ...replaces];
}

function overridingKeys(control: Control): string[] {
  return [control.key, ...keysClearedBy(control)];
}

/** The controls, over one text. No method changes it: each edit gives a new Outline. */
export class Form {
  constructor(
    readonly controls: Control[],
    readonly outline: Outline,
    private readonly inheritance: Inheritance,
  ) {}

  /** Gives this form for an edited text, of which the engine has not yet spoken. */
  over(outline: Outline): Form {
    return new Form(this.controls, outline, this.inheritance);
  }

  control(key: string): Control | undefined {
    return this.controls.find((control) => control.key === key);
  }

  /** The controls that mean something in that scope, or are set there all the same. */
  shownIn(scope: Scope): Control[] {
    return this.controls.filter((control) => {
      const belongs =
        control.scope !== (scope === "pack" ? "sheet" : "pack") && control.input.widget !== "table";
      return this.setting(control, scope).origin === "own" || (belongs && this.holds(control.when, scope));
    });
  }

  /** The value in force in that scope, and where it comes from. */
  setting(control: Control, scope: Scope): Setting {
    const value = this.layerOf(scope)[control.key];
    return value === undefined ? this.inherited(control, scope) : { value, origin: "own" };
  }

  /** What the engine says that the key would be if that scope did not set it. */
  inherited(control: Control, scope: Scope): Setting {
    const { pack, set_aside } = this.inheritance;
    if (scope === "pack")
      return pack[control.key] ?? { value: control.initial || undefined, origin: "default" };
    if (control.scope !== "inherited" || set_aside[scope]?.includes(control.key))
      return { origin: "default" };
    const { value, origin } = this.setting(control, "pack");
    return { value, origin: origin === "own" ? "pack" : origin };
  }

  /** How many sheets do not simply take the top level's value. */
  overriders(control: Control): number {
    return this.outline.sheets.filter((sheet) => overridingKeys(control).some((key) => key in sheet)).length;
  }

  /** Makes every sheet take the top level's value. */
  spread(control: Control): Outline {
    const paths = [...this.outline.sheets.keys()].flatMap((sheet) =>
      overridingKeys(control).map((key) => pathOf(sheet, key)),
    );
    return this.withoutStranded(paths.reduce(removeAt, this.outline));
  }

  /** Sets or clears a key, or one field of it, and clears whatever that leaves without a meaning. */
  change(control: Control, scope: Scope, value: Value | undefined, field?: string): Outline {
    const path = pathOf(scope, control.key);
    let { outline } = this;
    if (field !== undefined) {
      const fields = this.setting(control, scope).value;
      const others = Object.entries(isValues(fields) ? fields : {}).filter(([name]) => name !== field);
      if (value === undefined && others.length === 0) return this.change(control, scope, undefined);
      // Fields that were inherited become the sheet's own.
      if (outline.valueAt(path) === undefined) outline = setAt(outline, path, Object.fromEntries(others));
      return value === undefined
        ? removeAt(outline, [...path, field])
        : setAt(outline, [...path, field], value);
    }
    if (value === undefined) return this.withoutStranded(removeAt(outline, path));
    outline = setAt(outline, path, value);
    for (const key of keysClearedBy(control)) outline = removeAt(outline, pathOf(scope, key));
    return this.withoutStranded(outline);
  }

  layerOf(scope: Scope): Values {
    return scope === "pack" ? this.outline.top : (this.outline.sheets[scope] ?? {});
  }

  scopes(): Scope[] {
    return ["pack", ...this.outline.sheets.keys()];
  }

  /** At the top level, it is enough that the condition holds for one sheet. */
  private holds(condition: Condition | undefined, scope: Scope): boolean {
    const control = condition && this.control(condition.key);
    if (!control) return true;
    const matches = (item: Value): boolean => {
      const word = typeof item === "string" ? canonical(item) : "";
      return condition.values.length > 0 ? condition.values.map(canonical).includes(word) : word !== "none";
    };
    return (scope === "pack" ? this.scopes() : [scope]).some((one) =>
      itemsOf(this.setting(control, one).value).some(matches),
    );
  }

  /** Whether the value that the scope gives this key has a meaning there. */
  applies(control: Control, scope: Scope): boolean {
    const isTyped = !choiceFor(control.input.choices, this.layerOf(scope)[control.key]);
    return this.holds(control.when, scope) && (!isTyped || this.holds(control.typed_when, scope));
  }

  /** Removes the keys that had a meaning before the change, and have none after it. */
  private withoutStranded(changed: Outline): Outline {
    const after = this.over(changed);
    let outline = changed;
    for (const control of this.controls.filter(({ when, typed_when }) => when ?? typed_when)) {
      for (const scope of this.scopes().filter((one) => control.key in after.layerOf(one))) {
        if (this.applies(control, scope) && !after.applies(control, scope)) {
          outline = removeAt(outline, pathOf(scope, control.key));
        }
      }
    }
    return outline;
  }
}
