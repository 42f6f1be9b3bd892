import { batch } from "@preact/signals";
import { CircleAlert, Info, TriangleAlert } from "lucide-preact";
import type { Message } from "mazepress:protocol";
import type { JSX, RenderableProps } from "preact";
import { choiceFor, type Scope } from "../../manifest/form";
import type { PlacedMessage } from "../../manifest/messages";
import { capitalised } from "../../manifest/values";
import { store } from "../../store/store";

const icons = { error: CircleAlert, warning: TriangleAlert, note: Info };

function asSentence(text: string): string {
  return capitalised(text) + (/[.?!]$/.test(text) ? "" : ".");
}

/** With the controls' labels where the compiler names keys, but not beside the text, where keys are what one sees. */
function inFormWords(text: string, { control: place }: PlacedMessage): string {
  const own = place && store.form.value.control(place.key);
  if (!own || store.tab.value === "text") return asSentence(text);
  const worded = text.replace(
    /(?<!not )'([a-z_]+)(?:: ([^']*))?'/g,
    (quoted, key: string, value?: string) => {
      const named = own.input.fields.find(({ name }) => name === key) ?? store.form.value.control(key);
      if (!named) return quoted;
      const label = `“${named.label.replace(/^Or /, "")}”`;
      if (value === undefined || named.input.widget === "roster") return label;
      return `${label}: ${choiceFor(named.input.choices, value)?.label ?? value}`;
    },
  );
  return asSentence(worded.replace(/(“[^”]+”) or \1(?!:)/, "$1"));
}

export function Notice({ severity, children }: RenderableProps<Pick<Message, "severity">>): JSX.Element {
  const Icon = icons[severity];
  return (
    <div class={`message ${severity}`}>
      <Icon role="img" aria-label={severity} />
      <p>{children}</p>
    </div>
  );
}

function MessageText({ message, children }: RenderableProps<{ message: PlacedMessage }>): JSX.Element {
  const { severity, file, line, range, hint } = message;
  return (
    <Notice severity={severity}>
      {file && !range && `${file}, line ${line ?? 1}: `}
      {inFormWords(message.message, message)} {hint && <span class="hint">{inFormWords(hint, message)}</span>}{" "}
      {children}
    </Notice>
  );
}

function ShowButton({ message: { control, range } }: { message: PlacedMessage }): JSX.Element | null {
  const atControl =
    control && store.form.value.control(control.key) && (store.tab.value !== "text" || !range);
  if (!atControl && !range) return null;
  const show = (): void => {
    batch(() => {
      store.chosenTab.value = atControl ? "settings" : "text";
      if (atControl) store.chosenScope.value = control.scope;
      store.sought.value = atControl ? control.key : range?.from;
    });
  };
  const sheet = typeof control?.scope === "number" ? ` in sheet ${control.scope + 1}` : "";
  return (
    <button class="link" onClick={show}>
      Show me{sheet}
    </button>
  );
}

/** Messages that stand away from their place, so each has a button that leads there. */
export function Linked({ messages }: { messages: PlacedMessage[] }): JSX.Element[] {
  return messages.map((message, index) => (
    <MessageText key={index} message={message}>
      <ShowButton message={message} />
    </MessageText>
  ));
}

/** Messages that stand beside the control that they are about. */
export function InPlace({ messages }: { messages: PlacedMessage[] }): JSX.Element[] {
  return messages.map((message, index) => <MessageText key={index} message={message} />);
}

export function messagesAt(scope: Scope, key: string): PlacedMessage[] {
  return store.messages.value.filter(({ control }) => control?.key === key && control.scope === scope);
}
