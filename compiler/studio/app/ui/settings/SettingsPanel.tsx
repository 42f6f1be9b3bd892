import type { Values } from "mazepress:protocol";
import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { removeAt, setAt } from "../../manifest/edits";
import { pathOf, type Control } from "../../manifest/form";
import { undo } from "../../store/history";
import { store } from "../../store/store";
import { edit } from "../common/actions";
import { Starters } from "../common/Starters";
import { Field } from "./Field";
import { PageFields } from "./nestedInputs";
import { SheetList } from "./SheetList";

function Fields({ controls }: { controls: Control[] }): JSX.Element {
  return (
    <div class="grid">
      {controls.map((control) => (
        <Field key={`${store.scope.value} ${control.key}`} control={control} scope={store.scope.value} />
      ))}
    </div>
  );
}

function Fold({ controls, children }: { controls: Control[]; children: ComponentChildren }): JSX.Element {
  const own = store.form.value.layerOf(store.scope.value);
  const count = controls.filter(({ key }) => key in own).length;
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

/** The controls for an entry of `sheets` that is a page of the user's own. */
function OwnPageSection({ index, values }: { index: number; values: Values }): JSX.Element {
  return (
    <section class="own-page">
      <h2>This page</h2>
      <PageFields
        key={index}
        id="own-page"
        fields={store.form.value.control("back_matter")?.input.fields ?? []}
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

function bringIntoView(key: string): void {
  const field = document.querySelector(`[data-key="${CSS.escape(key)}"]`);
  field?.closest("details")?.setAttribute("open", "");
  field?.querySelector<HTMLElement>("input, select, [id^=key-]:is(button)")?.focus();
  field?.scrollIntoView({ block: "center" });
}

export function SettingsPanel(): JSX.Element {
  const key = store.sought.value;
  useEffect(() => {
    if (typeof key !== "string") return;
    bringIntoView(key);
    store.sought.value = undefined;
  }, [key]);

  if (!store.form.value.outline.isReadable) {
    return (
      <div class="empty">
        <p>The controls cannot show the manifest while its text has a mistake.</p>
        <div class="row">
          <button onClick={() => (store.chosenTab.value = "text")}>Show the text</button>
          <button onClick={undo}>Undo the last change</button>
        </div>
      </div>
    );
  }
  const entry = store.scope.value === "pack" ? undefined : store.form.value.outline.sheets[store.scope.value];
  const isOwnPage = entry?.page !== undefined;
  const shown = isOwnPage ? [] : store.form.value.shownIn(store.scope.value);
  return (
    <>
      {!store.isNarrow.value && <Starters />}
      <SheetList />
      {isOwnPage && store.scope.value !== "pack" && (
        <OwnPageSection index={store.scope.value} values={entry} />
      )}
      {store.schema.value["x-sections"].map((title, index) => (
        <Section key={title} title={title} controls={shown.filter(({ section }) => section === index)} />
      ))}
    </>
  );
}
