import { RotateCcw } from "lucide-preact";
import type { JSX } from "preact";
import type { Control, Scope, Setting } from "../manifest/form";
import { attempt, edit, setKey } from "./actions";
import { IconButton } from "./buttons";
import { ClassListButton } from "./ClassListDialog";
import { Widget } from "./inputs";
import { useFileFor } from "./intake";
import { MessageText } from "./Messages";
import { form, messages } from "./state";
import { TableButton } from "./TableDialog";

const origins: Partial<Record<Setting["origin"], string>> = {
  pack: "As the whole pack",
  preset: "From the house style",
};

/** One key: its label, its widget, where its value comes from, and what the compiler says of it. */
export function Field({ control, scope }: { control: Control; scope: Scope }): JSX.Element {
  const { key, label, help, input } = control;
  const id = `key-${key}`;
  const { value, origin } = form.value.setting(control, scope);
  const said = messages.value.filter(
    (message) => message.control?.key === key && message.control.scope === scope,
  );
  const overriders = scope === "pack" && control.scope !== "sheet" ? form.value.overriders(control) : 0;
  const allowed = scope === "pack" ? undefined : control.sheet_choices;
  const isGroup = ["fields", "checklist", "roster", "table", "pages"].includes(input.widget);
  const choiceLength = input.choices.reduce(
    (sum, choice) => sum + choice.label.length / input.choices.length,
    0,
  );
  const isRoomy =
    input.fields.length > 0 ||
    help.length > 40 ||
    label.length > 20 ||
    input.takes_library ||
    choiceLength > 11;
  const reset = (): void => {
    setKey(control, scope, undefined);
    document.getElementById(id)?.focus();
  };
  return (
    <div
      class={`field ${input.widget} ${origin} ${isRoomy ? "roomy" : ""}`}
      data-key={key}
      role={isGroup ? "group" : undefined}
      aria-labelledby={isGroup ? `${id}-label` : undefined}
    >
      <div class="field-head">
        {isGroup ? (
          <span id={`${id}-label`} class="label">
            {label}
          </span>
        ) : (
          <label for={id}>{label}</label>
        )}
        {origin === "own" && <IconButton icon={RotateCcw} label={`Reset ${label}`} onClick={reset} />}
      </div>
      {input.widget === "roster" ? (
        <ClassListButton id={id} control={control} scope={scope} />
      ) : input.widget === "table" ? (
        <TableButton scope={scope} label="Edit the table…" />
      ) : (
        <Widget
          id={id}
          label={label}
          input={
            allowed
              ? { ...input, choices: input.choices.filter((choice) => allowed.includes(choice.value)) }
              : input
          }
          value={value}
          isOwn={origin === "own"}
          fallback={form.value.inherited(control, scope).value}
          unset={allowed ? "As the whole pack" : "Automatic"}
          describedBy={`${id}-about`}
          isInvalid={said.some(({ severity }) => severity === "error")}
          onChange={(changed, { isTyped, field, from } = {}) => {
            setKey(control, scope, changed, {
              field,
              from,
              typedIn: isTyped ? `${id}-${field ?? ""}` : undefined,
            });
          }}
          onFile={(file) => attempt(() => useFileFor(control, scope, file))}
        />
      )}
      <div id={`${id}-about`} class="about">
        {origins[origin] && <p class="origin">{origins[origin]}</p>}
        {overriders > 0 && (
          <p class="origin">
            {overriders === 1 ? "1 sheet has its" : `${overriders} sheets have their`} own.{" "}
            {control.scope === "inherited" && origin === "own" && (
              <button class="link" onClick={() => edit(() => form.value.spread(control))}>
                Use for all<span class="unseen">: {label}</span>
              </button>
            )}
          </p>
        )}
        {help && <p>{help}</p>}
        {said.map((message, index) => (
          <MessageText key={index} message={message} />
        ))}
      </div>
    </div>
  );
}
