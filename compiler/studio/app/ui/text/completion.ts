import type { Completion, CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import type { Input } from "mazepress:protocol";
import { canonical } from "../../manifest/values";
import { store } from "../../store/store";
import { choicesOf } from "../settings/inputs";

/** The key of the nearest line above that is indented less. */
function keyAbove({ state }: CompletionContext, line: number, indent: number): string | undefined {
  for (let number = line - 1; number >= 1 && indent > 0; number--) {
    const [, lead = "", key] = /^([ -]*)(\w[\w -]*):/.exec(state.doc.line(number).text) ?? [];
    if (key && lead.length < indent) return canonical(key);
  }
  return undefined;
}

function valuesOf(input: Input): Completion[] {
  if (input.widget === "flag" || input.widget === "switched") return [{ label: "yes" }, { label: "no" }];
  return choicesOf(input).map(({ value, label }) => ({
    label: value,
    detail: canonical(label) === canonical(value) ? undefined : label,
  }));
}

function keysUnder(parent: string | undefined): Completion[] {
  const asKey = (key: string, detail?: string, info?: string): Completion => ({
    label: key,
    apply: `${key}: `,
    detail,
    info: info?.replaceAll("`", ""),
  });
  const current = store.form.peek();
  if (parent !== undefined && parent !== "sheets")
    return current.control(parent)?.input.fields.map(({ name, label }) => asKey(name, label)) ?? [];
  const { properties, definitions } = store.schema.peek();
  return Object.keys(properties)
    .filter((key) => !definitions[key]?.deprecated)
    .filter((key) => parent === undefined || (current.control(key)?.scope ?? "pack") !== "pack")
    .map((key) => asKey(key, current.control(key)?.label, definitions[key]?.description));
}

/** Offers keys and values from the schema. It goes by the line alone, as half-typed text is seldom YAML. */
export function completeManifest(context: CompletionContext): CompletionResult | null {
  const line = context.state.doc.lineAt(context.pos);
  const before = line.text.slice(0, context.pos - line.from);
  const offer = (typed: string, options: Completion[]): CompletionResult => ({
    from: context.pos - typed.length,
    options,
    validFor: /^[\w.-]*$/,
  });
  if (/(^|\s)#/.test(before)) return null;

  const [, key, value = ""] = /(\w[\w -]*): +(?:\[(?:[^\]]*, *)?)?([\w.-]*)$/.exec(before) ?? [];
  if (key) {
    const control = store.form.peek().control(canonical(key));
    return control ? offer(value, valuesOf(control.input)) : null;
  }
  const [, lead, typed = ""] = /^([ -]*)(\w*)$/.exec(before) ?? [];
  if (lead === undefined || (!typed && !context.explicit)) return null;
  return offer(typed, keysUnder(keyAbove(context, line.number, lead.length)));
}
