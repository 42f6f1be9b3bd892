import { GraduationCap, X } from "lucide-preact";
import type { Values } from "mazepress:protocol";
import type { JSX } from "preact";
import { sharedReader } from "../../engine/compiler";
import { asTyped, textsOf } from "../../manifest/values";
import { store } from "../../store/store";
import { useAnswer } from "../common/actions";
import { IconButton, Opener, optionsFor } from "../common/controls";
import type { InputProps } from "./inputs";
import { TopicPicker, type TopicChoice } from "./TopicPicker";

/** A lesson's topics and their level. A topic is the whole lesson, so choosing one replaces its other fields. */
export function TopicInput({ id, label, values, onChange }: InputProps & { values: Values }): JSX.Element {
  const chosen: TopicChoice = {
    names: textsOf(values.topic),
    level: values.level === undefined ? undefined : asTyped(values.level),
  };
  const isChosen = chosen.names.length > 0;
  const all = useAnswer(
    () => (isChosen ? sharedReader().ask("topics", { word: "" }) : undefined),
    [isChosen],
  );
  // The compiler takes a topic by its name or its title, however they are spaced.
  const bare = (text: string): string => text.toLowerCase().replace(/[^a-z]/g, "");
  const topics = chosen.names.map((typed) =>
    all?.find(({ name, title }) => [name, title].map(bare).includes(bare(typed))),
  );
  const titles = chosen.names.map((typed, index) => topics[index]?.title ?? typed);
  const names = chosen.names.map((typed, index) => topics[index]?.name ?? typed);
  const choose = ({ names: picked, level }: TopicChoice): void => {
    const [first] = picked;
    onChange(first && { topic: picked.length > 1 ? picked : first, ...(level && { level }) });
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
        <Opener
          id={id}
          icon={GraduationCap}
          describedBy={`${id}-chosen`}
          onClick={() =>
            (store.dialog.value = <TopicPicker initial={{ ...chosen, names }} onChoose={choose} />)
          }
        >
          <span id={`${id}-chosen`}>{isChosen ? titles.join(", ") : "Choose a topic"}…</span>
        </Opener>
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
