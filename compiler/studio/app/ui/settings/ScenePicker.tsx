import { Check, ImageOff, Paperclip } from "lucide-preact";
import type { Choice, Value, Values } from "mazepress:protocol";
import type { JSX, TargetedKeyboardEvent } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { choiceFor, type Control, type Scope } from "../../manifest/form";
import { nameInManifest } from "../../manifest/project";
import { asYaml, canonical, isOn, textsOf } from "../../manifest/values";
import { pathsTakenBy } from "../../manifest/yamlFiles";
import { store } from "../../store/store";
import { contentOf } from "../../work/archive";
import { Miniatures } from "../../work/miniatures";
import { attempt, setKey, useAnswer } from "../common/actions";
import { FileButton, indexAfterKey, Tick } from "../common/controls";
import { closeDialog, Dialog } from "../common/Dialog";
import { useVisibility } from "../common/useVisibility";
import { giveFileTo } from "../files/intake";
import { isInColour, valueInForce } from "./inForce";

/** The choices that a value stands for, in its order. A flag can be spelt in several ways, and a file is its own label. */
export function scenesIn(choices: Choice[], value: Value | undefined): Choice[] {
  return textsOf(value ?? "no").map((text) => {
    const word = isOn(text) ? "yes" : ["off", "false", "none"].includes(canonical(text)) ? "no" : text;
    return choiceFor(choices, word) ?? { value: text, label: text };
  });
}

function isFlag({ value }: Choice): boolean {
  return value === "yes" || value === "no";
}

function useMiniatures(): Miniatures {
  const project = store.project.value;
  const look: Values = {
    theme: valueInForce("theme") ?? "none",
    language: valueInForce("language") ?? "en",
    colour: isInColour() ? "yes" : "no",
  };
  const miniatures = useMemo(() => new Miniatures(project, look), [project.files, asYaml(look)]);
  useEffect(() => () => miniatures.stop(), [miniatures]);
  return miniatures;
}

/** A scene's small page, which is drawn when it first comes into view. */
function Miniature({ scene, place, from }: { scene: string; place: number; from: Miniatures }): JSX.Element {
  const frame = useRef<HTMLSpanElement>(null);
  const isVisible = useVisibility(frame);
  const answer = useAnswer(
    () => (isVisible && !from.known(scene) ? from.draw(scene, place).then((url) => ({ url })) : undefined),
    [from, isVisible],
  );
  const url = from.known(scene);
  return (
    <span ref={frame} class="miniature">
      {url ? <img src={url} alt="" /> : answer && <ImageOff aria-hidden />}
    </span>
  );
}

interface GalleryProps {
  choices: Choice[];
  /** The values that are chosen, in the order of their turns. */
  chosen: string[];
  onPress: (choice: Choice) => void;
}

/** The scenes as a grid, which is one stop for the Tab key. */
function Gallery({ choices, chosen, onPress }: GalleryProps): JSX.Element {
  const miniatures = useMiniatures();
  const [stop, setStop] = useState(chosen[0]);
  const current = Math.max(
    0,
    choices.findIndex(({ value }) => value === stop),
  );
  const move = (event: TargetedKeyboardEvent<HTMLElement>): void => {
    const columns = getComputedStyle(event.currentTarget).gridTemplateColumns.split(" ").length;
    const next = indexAfterKey(event, current, choices.length, columns);
    if (next !== undefined) event.currentTarget.querySelectorAll("button")[next]?.focus();
  };
  return (
    <div class="gallery" role="group" aria-label="Scenes" onKeyDown={move}>
      {choices.map((choice, index) => {
        const turn = chosen.indexOf(choice.value);
        return (
          <button
            key={choice.value}
            aria-pressed={turn >= 0}
            tabIndex={index === current ? 0 : -1}
            autofocus={index === current}
            onFocus={() => setStop(choice.value)}
            onClick={() => onPress(choice)}
          >
            <Miniature scene={choice.value} place={index} from={miniatures} />
            <bdi>{choice.label}</bdi>
            {turn >= 0 && (
              <span class="turn" aria-hidden>
                {chosen.length > 1 ? turn + 1 : <Check />}
              </span>
            )}
          </button>
        );
      })}
    </div>
  );
}

/** Every scene as the pages would show it. A press changes the setting at once. */
export function ScenePicker({ control, scope }: { control: Control; scope: Scope }): JSX.Element {
  const project = store.project.value;
  const { choices, files: endings } = control.input;
  const chosen = scenesIn(choices, store.form.value.setting(control, scope).value);
  const named = chosen.filter((choice) => !isFlag(choice));
  const [wantsSeveral, setWantsSeveral] = useState(named.length > 1);
  const paths = useAnswer(() => pathsTakenBy(control.key, project.files), [project.files]) ?? [];
  const ownFiles = new Set([
    ...paths.map((path) => nameInManifest(project, path)),
    ...named.filter((choice) => !choices.includes(choice)).map(({ value }) => value),
  ]);
  const press = (choice: Choice): void => {
    if (!wantsSeveral || isFlag(choice)) {
      setKey(control, scope, choice.value);
      closeDialog();
      return;
    }
    const before = named.map(({ value }) => value);
    const after = before.includes(choice.value)
      ? before.filter((value) => value !== choice.value)
      : [...before, choice.value];
    setKey(control, scope, after.length > 1 ? after : (after[0] ?? "no"));
  };
  const add = async (file: File): Promise<void> => {
    giveFileTo(control, scope, file.name, await contentOf(file));
    closeDialog();
  };
  return (
    <Dialog title="Choose a scene" isWide>
      <div class="row">
        <label class="row">
          <Tick role="switch" checked={wantsSeveral} onTick={setWantsSeveral} />
          Choose several
        </label>
        <p class="about" role="status">
          {wantsSeveral &&
            (named.length > 1
              ? `The pages take these in turn: ${named.map(({ label }) => label).join(", ")}.`
              : "Press each scene that you want. The pages take them in turn.")}
        </p>
      </div>
      <Gallery
        choices={[
          ...choices.filter(isFlag),
          ...scenesIn([], [...ownFiles]),
          ...choices.filter((choice) => !isFlag(choice)),
        ]}
        chosen={chosen.map(({ value }) => value)}
        onPress={press}
      />
      <div class="row spread">
        <FileButton class="quiet" endings={endings} onChosen={([file]) => attempt(() => add(file))}>
          <Paperclip aria-hidden />
          Your own file…
        </FileButton>
        <button class="primary" onClick={closeDialog}>
          Done
        </button>
      </div>
    </Dialog>
  );
}
