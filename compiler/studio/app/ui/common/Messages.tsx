import { batch } from "@preact/signals";
import { CircleAlert, Info, TriangleAlert } from "lucide-preact";
import type { Message, Passage } from "mazepress:protocol";
import type { JSX, RenderableProps } from "preact";
import { choiceFor, type Control, type Scope } from "../../manifest/form";
import type { PlacedMessage } from "../../manifest/messages";
import { capitalised } from "../../manifest/values";
import { store } from "../../store/store";

const icons = { error: CircleAlert, warning: TriangleAlert, note: Info };

function asSentence(text: string): string {
  return capitalised(text) + (/[.?!]$/.test(text) ? "" : ".");
}

/** The form's words for a setting that is written `key` or `key: value`. `own` is the message's control. */
function labelFor(setting: string, own: Control): string {
  const [key = "", value] = setting.split(/: (.*)/s);
  const named = own.input.fields.find(({ name }) => name === key) ?? store.form.value.control(key);
  if (!named) return `'${setting}'`;
  const label = `“${named.label}”`;
  if (value === undefined || named.input.widget === "roster") return label;
  return `${label}: ${choiceFor(named.input.choices, value)?.label ?? value}`;
}

/** Puts the controls' labels where the compiler names keys, except beside the text, where keys are what one sees. */
function inFormWords({ control }: PlacedMessage, plain: string, passages: Passage[] | undefined): string {
  const own = control && store.form.value.control(control.key);
  if (!own || !passages || store.tab.value === "text") return asSentence(plain);
  const words: string[] = [];
  for (const [at, { text, is_setting }] of passages.entries()) {
    const word = is_setting ? labelFor(text, own) : text;
    // Two ways of writing one setting can have the same label. It is said once, without the words between.
    if (is_setting && word === words.at(-2) && text !== passages[at - 2]?.text) words.pop();
    else words.push(word);
  }
  return asSentence(words.join(""));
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
      {inFormWords(message, message.message, message.message_passages)}{" "}
      {hint && <span class="hint">{inFormWords(message, hint, message.hint_passages)}</span>} {children}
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
