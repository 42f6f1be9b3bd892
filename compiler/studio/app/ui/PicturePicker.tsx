import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { sharedReader } from "../engine/compiler";
import type { LibrarySearch, Value } from "../engine/protocol";
import { asTyped, isOn } from "../manifest/values";
import { attempt } from "./actions";
import { closeDialog, Dialog } from "./Dialog";
import { form, scope } from "./state";

const batch = 60;

function settingOf(key: string): Value | undefined {
  const control = form.value.control(key);
  return control && form.value.setting(control, control.scope === "pack" ? "pack" : scope.value).value;
}

interface Props {
  title: string;
  onPick: (name: string) => void;
}

/** The compiler's picture library, drawn as the pages will draw it. */
export function PicturePicker({ title, onPick }: Props): JSX.Element {
  const [typed, setTyped] = useState("");
  const [group, setGroup] = useState("animals");
  const [most, setMost] = useState(batch);
  const [found, setFound] = useState<LibrarySearch>();
  const word = typed.trim() || group;
  const language = asTyped(settingOf("language") ?? "en");
  const colour = isOn(settingOf("colour") ?? "");
  useEffect(() => {
    let isWanted = true;
    attempt(async () => {
      const answer = await sharedReader().ask("library", { word, language, colour, most });
      if (isWanted) setFound(answer);
    });
    return () => (isWanted = false);
  }, [word, language, colour, most]);
  const look = (text: string, among = group): void => {
    setTyped(text);
    setGroup(among);
    setMost(batch);
  };
  const pick = (name: string): void => {
    closeDialog();
    onPick(name);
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
          {(found?.groups ?? [group]).map((name) => (
            <option key={name} value={name}>
              {name.charAt(0).toUpperCase() + name.slice(1)}
            </option>
          ))}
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
          <button key={name} onClick={() => pick(name)}>
            <img src={`data:image/svg+xml,${encodeURIComponent(svg)}`} alt="" />
            <span dir="auto">{label}</span>
          </button>
        ))}
        {found && found.count > found.pictures.length && (
          <button onClick={() => setMost(most + batch)}>More…</button>
        )}
      </div>
    </Dialog>
  );
}
