import { GraduationCap, X } from "lucide-preact";
import type { Values } from "mazepress:protocol";
import type { JSX } from "preact";
import { sharedReader } from "../../engine/compiler";
import { asTyped, canonical, textsOf } from "../../manifest/values";
import { store } from "../../store/store";
import { useAnswer } from "../common/actions";
import { IconButton, optionsFor } from "../common/controls";
import type { InputProps } from "./inputs";
import { TopicPicker, type TopicChoice } from "./TopicPicker";

/** A lesson's topics and their level. A topic is the whole lesson, so choosing one replaces its other fields. */
export function TopicInput({ id, label, values, onChange }: InputProps & { values: Values }): JSX.Element {
  const chosen: TopicChoice = {
    names: textsOf(values.topic),
    level: values.level === undefined ? undefined : asTyped(values.level),
  };
  const isChosen = chosen.names.length > 0;
  const all = useAnswer(() => (isChosen ? sharedReader().ask("topics", { word: "" }) : undefined), [isChosen]);
  const topics = chosen.names.map((name) => all?.find((topic) => canonical(topic.name) === canonical(name)));
  const titles = topics.map((topic, index) => topic?.title ?? chosen.names[index]);
  const choose = ({ names, level }: TopicChoice): void => {
    const [first] = names;
    onChange(first && { topic: names.length > 1 ? names : first, ...(level && { level }) });
  };
  const remove = (): void => {
    choose({ names: [] });
    document.getElementById(id)?.focus();
  };
  const levels = (topics[0]?.levels ?? []).map(({ about }, index) => ({
    value: String(index + 1),
    label: `Level ${index + 1}${topics.length > 1 ? "" : `: ${about}`}`,
  }));
  return (
    <>
      <div class="row">
        <button
          id={id}
          class="opener"
          aria-haspopup="dialog"
          aria-describedby={`${id}-chosen`}
          onClick={() => (store.dialog.value = <TopicPicker initial={chosen} onChoose={choose} />)}
        >
          <GraduationCap aria-hidden />
          <span id={`${id}-chosen`}>{isChosen ? titles.join(", ") : "Choose a topic"}…</span>
        </button>
        {isChosen && <IconButton icon={X} label={`Remove: ${label}`} onClick={remove} />}
      </div>
      {isChosen && (
        <select
          aria-label="Level of the topic"
          value={chosen.level ?? ""}
          onChange={({ currentTarget }) => choose({ ...chosen, level: currentTarget.value })}
        >
          <option value="">The level that suits the age</option>
          {optionsFor(levels)}
        </select>
      )}
    </>
  );
}
