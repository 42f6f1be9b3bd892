import type { JSX } from "preact";
import { preview } from "../engine/previewer";
import { Picker } from "./choosers";

/** The keys and values of `--only`. */
export type Chosen = Record<string, string>;

const partLabels = { week: "Week", group: "Group", pupil: "Pupil", chapter: "Chapter" } as const;
const typedParts = {
  sheet: { label: "Sheets", example: "All, 2-4, or a title" },
  maze: { label: "Mazes", example: "All, or 3, 7-9" },
};

/** Which of the pack's pages are wanted. */
export function PartChooser({
  chosen,
  onChoose,
}: {
  chosen: Chosen;
  onChoose: (chosen: Chosen) => void;
}): JSX.Element | null {
  const summary = preview.value?.summary;
  if (!summary || summary.mazes === 1) return null;
  return (
    <div class="parts">
      {(Object.keys(partLabels) as (keyof typeof partLabels)[])
        .filter((key) => summary.choosable[key].length > 0)
        .map((key) => (
          <Picker
            key={key}
            label={partLabels[key]}
            choices={[{ value: "", label: "All" }, ...summary.choosable[key]]}
            value={chosen[key] ?? ""}
            onPick={(value) => onChoose({ ...chosen, [key]: value })}
          />
        ))}
      {Object.entries(typedParts).map(([key, { label, example }]) => (
        <label key={key} class="row">
          {label}
          <input
            type="text"
            placeholder={example}
            value={chosen[key] ?? ""}
            onInput={({ currentTarget }) => onChoose({ ...chosen, [key]: currentTarget.value })}
          />
        </label>
      ))}
    </div>
  );
}
