// Plain controls for one choice among a few.
import type { JSX } from "preact";
import type { Choice } from "../engine/protocol";

export function Picker({
  label,
  choices,
  value,
  onPick,
}: {
  label: string;
  choices: Choice[];
  value: string;
  onPick: (value: string) => void;
}): JSX.Element {
  return (
    <label class="row">
      {label}
      <select value={value} onChange={({ currentTarget }) => onPick(currentTarget.value)}>
        {choices.map((choice) => (
          <option key={choice.value} value={choice.value}>
            {choice.label}
          </option>
        ))}
        {!choices.some((choice) => choice.value === value) && <option>{value}</option>}
      </select>
    </label>
  );
}

interface OneOfProps<Name extends string> {
  label: string;
  options: Partial<Record<Name, string>>;
  chosen: Name;
  onChoose: (name: Name) => void;
}

export function OneOf<Name extends string>({
  label,
  options,
  chosen,
  onChoose,
}: OneOfProps<Name>): JSX.Element {
  return (
    <div class="chips" role="radiogroup" aria-label={label}>
      {(Object.keys(options) as Name[]).map((name) => (
        <label key={name} class="chip">
          <input type="radio" name={label} checked={name === chosen} onChange={() => onChoose(name)} />
          {options[name]}
        </label>
      ))}
    </div>
  );
}
