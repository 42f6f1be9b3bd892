import type { FoundTopic } from "mazepress:protocol";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { sharedReader } from "../../engine/compiler";
import { asTyped } from "../../manifest/values";
import { useAnswer } from "../common/actions";
import { Drawing, optionsFor, Tick } from "../common/controls";
import { closeDialog, Dialog } from "../common/Dialog";
import { valueInForce } from "./inForce";

export interface TopicChoice {
  names: string[];
  /** Without it, the age chooses one. */
  level?: string;
}

interface TopicProps {
  topic: FoundTopic;
  chosen: TopicChoice;
  onPress: (level: string) => void;
}

/** A topic, with a sample question to press for each level. */
function Topic({
  topic: { name, title, youngest, oldest, levels },
  chosen,
  onPress,
}: TopicProps): JSX.Element {
  return (
    <div class="topic" role="group" aria-label={title}>
      <h4>
        {title}{" "}
        <span class="about">
          ages {youngest} to {oldest}
        </span>
      </h4>
      {levels.map(({ about, svg }, index) => {
        const level = String(index + 1);
        return (
          <button
            key={level}
            aria-pressed={chosen.names.includes(name) && chosen.level === level}
            onClick={() => onPress(level)}
          >
            <Drawing svg={svg} />
            Level {level}. {about}
          </button>
        );
      })}
    </div>
  );
}

function agesOf(topics: FoundTopic[]): string[] {
  const ages = topics.flatMap(({ youngest, oldest }) => [youngest, oldest]);
  const youngest = Math.min(...ages);
  return Array.from({ length: Math.max(0, Math.max(...ages) - youngest + 1) }, (_, older) =>
    String(youngest + older),
  );
}

interface Props {
  initial: TopicChoice;
  onChoose: (choice: TopicChoice) => void;
}

/** The topics that suit an age, strand by strand. A press changes the setting at once. */
export function TopicPicker({ initial, onChoose }: Props): JSX.Element {
  const [chosen, setChosen] = useState(initial);
  const [wantsMix, setWantsMix] = useState(initial.names.length > 1);
  const [word, setWord] = useState("");
  const [wantedAge, setAge] = useState(asTyped(valueInForce("age") ?? ""));
  const language = asTyped(valueInForce("language") ?? "en");
  const all = useAnswer(() => sharedReader().ask("topics", { word: "", language }), [language]);
  const found = useAnswer(() => sharedReader().ask("topics", { word }), [word]);
  const ages = agesOf(all ?? []);
  const age = ages.includes(wantedAge) ? wantedAge : "";
  const shown = all?.filter(
    ({ name, youngest, oldest }) =>
      (!age || (youngest <= Number(age) && Number(age) <= oldest)) &&
      (found ?? all).some((match) => match.name === name),
  );
  const press = (name: string, level: string): void => {
    const others = wantsMix ? chosen.names.filter((other) => other !== name) : [];
    const isTakenOut = wantsMix && chosen.names.includes(name) && chosen.level === level;
    const next = { names: isTakenOut ? others : [...others, name], level };
    setChosen(next);
    onChoose(next);
    if (!wantsMix) closeDialog();
  };
  return (
    <Dialog title="Choose a topic" isWide>
      <div class="row">
        <select aria-label="Age" value={age} onChange={({ currentTarget }) => setAge(currentTarget.value)}>
          <option value="">Any age</option>
          {optionsFor(ages.map((value) => ({ value, label: `Age ${value}` })))}
        </select>
        <input
          type="text"
          autofocus
          aria-label="Search the topics"
          placeholder="Search, e.g. fractions"
          value={word}
          onInput={({ currentTarget }) => setWord(currentTarget.value)}
        />
      </div>
      <p class="about" role="status">
        {shown ? `${shown.length || "No"} ${shown.length === 1 ? "topic" : "topics"}` : "Drawing the topics…"}
      </p>
      <div class="topic-list">
        {[...new Set(shown?.map(({ strand }) => strand))].map((strand) => (
          <section key={strand}>
            <h3>{strand}</h3>
            {shown
              ?.filter((topic) => topic.strand === strand)
              .map((topic) => (
                <Topic
                  key={topic.name}
                  topic={topic}
                  chosen={chosen}
                  onPress={(level) => press(topic.name, level)}
                />
              ))}
          </section>
        ))}
      </div>
      <div class="row spread">
        <label class="row">
          <Tick role="switch" checked={wantsMix} onTick={setWantsMix} />
          Mix several topics on a page, at one level
        </label>
        <button class="primary" onClick={closeDialog}>
          Done
        </button>
      </div>
    </Dialog>
  );
}
