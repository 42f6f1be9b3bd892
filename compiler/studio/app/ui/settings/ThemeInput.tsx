import { FolderPlus, Paperclip } from "lucide-preact";
import type { Choice, Value } from "mazepress:protocol";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { folderHolding } from "../../manifest/folders";
import { choiceFor } from "../../manifest/form";
import { nameInManifest } from "../../manifest/project";
import { itemsOf, textsOf } from "../../manifest/values";
import { pathsTakenBy } from "../../manifest/yamlFiles";
import { store } from "../../store/store";
import { filesInArchive } from "../../work/archive";
import { chosenFolder, folderInZip } from "../../work/folders";
import { attempt, useAnswer } from "../common/actions";
import { FileButton, optionsFor } from "../common/controls";
import { isPicture, takeAsTheme } from "../files/folderIntake";
import { isZip } from "../files/intake";
import { ariaOf, Checklist, type InputProps } from "./inputs";

/** The value of the option "Several…", which no real choice can have. */
const several = "\0several";

/** The project's folders of pictures and themes' files, and whatever else the value names. */
function useOwnChoices({ input, value }: InputProps): Choice[] {
  const project = store.project.value;
  const paths = useAnswer(() => pathsTakenBy("theme", project.files), [project.files]) ?? [];
  const named = textsOf(value).filter((text) => !choiceFor(input.choices, text));
  const folders = [...project.files.keys()]
    .filter(isPicture)
    .flatMap((path) => folderHolding(project, path) ?? [])
    .filter((folder) => !named.includes(folder.slice(0, -1)));
  const names = new Set([...folders, ...paths.map((path) => nameInManifest(project, path)), ...named]);
  return [...names].map((name) => ({ value: name, label: name.replace(/\/$/, " (your pictures)") }));
}

/** One theme from a list, or several to tick, with buttons that add the user's own. */
export function ThemeInput(props: InputProps): JSX.Element {
  const { input, label, value, onChange, onFile } = props;
  const choices = [...input.choices, ...useOwnChoices(props)];
  const [wantsSeveral, setWantsSeveral] = useState(false);
  const isSeveral = wantsSeveral || itemsOf(value).length > 1;
  const choose = (picked: string): void => {
    setWantsSeveral(picked === several);
    if (picked !== several) onChange(picked);
  };
  const tick = (ticked: Value | undefined): void => {
    const items = itemsOf(ticked);
    setWantsSeveral(true);
    onChange(items.length > 1 ? items : (items[0] ?? "none"));
  };
  const takeFile = (file: File): void => {
    if (isZip(file)) attempt(async () => takeAsTheme(folderInZip(file, await filesInArchive(file))));
    else onFile(file);
  };
  return (
    <>
      <div class="row">
        <select
          {...ariaOf(props)}
          value={isSeveral ? several : (choiceFor(choices, itemsOf(value)[0])?.value ?? "none")}
          onChange={({ currentTarget }) => choose(currentTarget.value)}
        >
          {optionsFor(choices)}
          <option value={several}>Several…</option>
        </select>
        <FileButton
          endings={[...input.files.filter((ending) => ending !== "/"), ".zip"]}
          onChosen={([file]) => takeFile(file)}
        >
          <Paperclip aria-hidden />
          <span class="unseen">Choose a file for {label}</span>
        </FileButton>
      </div>
      {isSeveral && (
        <div class="mixture" role="group" aria-label="Themes to mix">
          <Checklist
            {...props}
            input={{ ...input, files: [], choices: choices.filter((choice) => choice.value !== "none") }}
            onChange={tick}
          />
        </div>
      )}
      <FileButton
        class="quiet"
        isForFolder
        onChosen={(files) => attempt(async () => takeAsTheme(await chosenFolder(files)))}
      >
        <FolderPlus aria-hidden />
        Use a folder of your pictures…
      </FileButton>
    </>
  );
}
