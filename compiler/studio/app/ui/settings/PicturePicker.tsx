import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { sharedReader } from "../../engine/compiler";
import { asTyped, capitalised } from "../../manifest/values";
import { useAnswer } from "../common/actions";
import { Drawing, optionsFor } from "../common/controls";
import { closeAnd, Dialog } from "../common/Dialog";
import { isInColour, valueInForce } from "./inForce";

const picturesAtOnce = 60;

interface Props {
  title: string;
  onPick: (name: string) => void;
}

/** The compiler's picture library, drawn as the pages will draw it. */
export function PicturePicker({ title, onPick }: Props): JSX.Element {
  const [typed, setTyped] = useState("");
  const [group, setGroup] = useState("animals");
  const [most, setMost] = useState(picturesAtOnce);
  const word = typed.trim() || group;
  const language = asTyped(valueInForce("language") ?? "en");
  const colour = isInColour();
  const request = { word, language, colour, most };
  const found = useAnswer(() => sharedReader().ask("library", request), Object.values(request));
  const look = (text: string, among = group): void => {
    setTyped(text);
    setGroup(among);
    setMost(picturesAtOnce);
  };
  return (
    <Dialog title={title} isWide>
      <div class="row">
        <input
          type="text"
          dir="auto"
          autofocus
          aria-label="Search the pictures"
          placeholder="Search, e.g. rabbit"
          value={typed}
          onInput={({ currentTarget }) => look(currentTarget.value)}
        />
        <select
          aria-label="Kind of picture"
          value={group}
          onChange={({ currentTarget }) => look("", currentTarget.value)}
        >
          {optionsFor((found?.groups ?? [group]).map((value) => ({ value, label: capitalised(value) })))}
        </select>
      </div>
      <p class="about" role="status">
        {found &&
          (found.count > 0
            ? `${found.count} ${found.count === 1 ? "picture" : "pictures"}`
            : `No picture matches${found.hint ? `: ${found.hint}` : "."}`)}
      </p>
      <div class="library">
        {found?.pictures.map(({ name, label, svg }) => (
          <button key={name} onClick={closeAnd(() => onPick(name))}>
            <Drawing svg={svg} />
            <span dir="auto">{label}</span>
          </button>
        ))}
        {found && found.count > found.pictures.length && (
          <button onClick={() => setMost(most + picturesAtOnce)}>More…</button>
        )}
      </div>
    </Dialog>
  );
}
