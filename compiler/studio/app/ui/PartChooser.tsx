import type { JSX } from "preact";
import { preview } from "../engine/previewer";
import { Picker } from "./choosers";

/** The keys and values of `--only`. */
export type Chosen = Record<string, string>;

const partLabels = { week: "Week", group: "Group", pupil: "Pupil", chapter: "Chapter" } as const;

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
      <label class="row">
        Mazes
        <input
          type="text"
          placeholder="All, or 3, 7-9"
          value={chosen.maze ?? ""}
          onInput={({ currentTarget }) => onChoose({ ...chosen, maze: currentTarget.value })}
        />
      </label>
    </div>
  );
}
