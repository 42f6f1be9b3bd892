import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Values } from "../engine/protocol";
import { removeAt, setAt } from "../manifest/edits";
import { pathOf, type Control } from "../manifest/form";
import { undo } from "../work/history";
import { edit } from "./actions";
import { Field } from "./Field";
import { PageFields } from "./nestedInputs";
import { SheetList } from "./SheetList";
import { Starters } from "./Starters";
import { chosenTab, form, isNarrow, schema, scope, sought } from "./state";

function Fields({ controls }: { controls: Control[] }): JSX.Element {
  return (
    <div class="grid">
      {controls.map((control) => (
        <Field key={`${scope.value} ${control.key}`} control={control} scope={scope.value} />
      ))}
    </div>
  );
}

function Fold({ controls, children }: { controls: Control[]; children: ComponentChildren }): JSX.Element {
  const count = controls.filter(
    (control) => form.value.setting(control, scope.value).origin === "own",
  ).length;
  return (
    <details>
      <summary>
        {children}
        {count > 0 && <span class="count">{count} set</span>}
      </summary>
      <Fields controls={controls} />
    </details>
  );
}

function Section({ title, controls }: { title: string; controls: Control[] }): JSX.Element | null {
  const common = controls.filter(({ folded }) => !folded);
  const folded = controls.filter(({ folded }) => folded);
  if (controls.length === 0) return null;
  if (common.length === 0) {
    return (
      <section class="shut">
        <Fold controls={folded}>
          <h2>{title}</h2>
        </Fold>
      </section>
    );
  }
  return (
    <section>
      <h2>{title}</h2>
      <Fields controls={common} />
      {folded.length > 0 && (
        <Fold controls={folded}>
          More<span class="unseen"> for {title}</span>
        </Fold>
      )}
    </section>
  );
}

/** For an entry of `sheets` that is a page of the user's own. */
function OwnPageSection({ index, values }: { index: number; values: Values }): JSX.Element {
  return (
    <section class="own-page">
      <h2>This page</h2>
      <PageFields
        key={index}
        id="own-page"
        fields={form.value.control("back_matter")?.input.fields ?? []}
        values={values}
        onChange={(name, value, { from, isTyped } = {}) => {
          const path = pathOf(index, name);
          edit((old) => (value === undefined ? removeAt(old, path) : setAt(old, path, value)), {
            from,
            typedIn: isTyped ? `own-page-${name}` : undefined,
          });
        }}
      />
    </section>
  );
}

function reveal(key: string): void {
  const field = document.querySelector(`[data-key="${CSS.escape(key)}"]`);
  field?.closest("details")?.setAttribute("open", "");
  field?.querySelector<HTMLElement>("input, select, [id^=key-]:is(button)")?.focus();
  field?.scrollIntoView({ block: "center" });
}

export function SettingsPanel(): JSX.Element {
  const key = sought.value;
  useEffect(() => {
    if (typeof key !== "string") return;
    reveal(key);
    sought.value = undefined;
  }, [key]);

  if (!form.value.outline.isReadable) {
    return (
      <div class="empty">
        <p>The controls cannot show the manifest while its text has a mistake.</p>
        <div class="row">
          <button onClick={() => (chosenTab.value = "text")}>Show the text</button>
          <button onClick={undo}>Undo the last change</button>
        </div>
      </div>
    );
  }
  const entry = scope.value === "pack" ? undefined : form.value.outline.sheets[scope.value];
  const isOwnPage = entry?.page !== undefined;
  const shown = isOwnPage ? [] : form.value.shownIn(scope.value);
  return (
    <>
      {!isNarrow.value && <Starters />}
      <SheetList />
      {isOwnPage && scope.value !== "pack" && <OwnPageSection index={scope.value} values={entry} />}
      {schema.value["x-sections"].map((title, index) => (
        <Section key={title} title={title} controls={shown.filter(({ section }) => section === index)} />
      ))}
    </>
  );
}
