// The plain buttons and choosers that every feature uses.
import type { LucideIcon } from "lucide-preact";
import type { Choice } from "mazepress:protocol";
import type { ComponentChildren, InputHTMLAttributes, JSX } from "preact";

interface Props {
  icon: LucideIcon;
  label: string;
  onClick: () => void;
  /** A disabled button keeps its place in the order of the keyboard, so that the focus is never lost. */
  disabled?: boolean;
  class?: string;
  pressed?: boolean;
}

export function IconButton({ icon: Icon, label, onClick, disabled, pressed }: Props): JSX.Element {
  return (
    <button
      class="icon"
      aria-label={label}
      title={label}
      aria-disabled={disabled}
      aria-pressed={pressed}
      onClick={disabled ? undefined : onClick}
    >
      <Icon aria-hidden />
    </button>
  );
}

export function Button({ icon: Icon, label, onClick, disabled, class: kind }: Props): JSX.Element {
  return (
    <button class={kind} aria-disabled={disabled} onClick={disabled ? undefined : onClick}>
      <Icon aria-hidden />
      <span>{label}</span>
    </button>
  );
}

interface OpenerProps {
  id: string;
  icon: LucideIcon;
  /** The ID of the text that a screen reader adds to its label. */
  describedBy: string;
  onClick: () => void;
  children: ComponentChildren;
}

/** Shows a setting's value, and opens the dialog that changes it. */
export function Opener({ id, icon: Icon, describedBy, onClick, children }: OpenerProps): JSX.Element {
  return (
    <button id={id} class="opener" aria-haspopup="dialog" aria-describedby={describedBy} onClick={onClick}>
      <Icon aria-hidden />
      {children}
    </button>
  );
}

/** A drawing from the compiler, beside words that say what it shows. */
export function Drawing({ svg }: { svg: string }): JSX.Element {
  return <img src={`data:image/svg+xml,${encodeURIComponent(svg)}`} alt="" />;
}

interface FileButtonProps {
  endings?: readonly string[];
  several?: boolean;
  /** It chooses a folder, and gives all of the files in it. */
  isForFolder?: boolean;
  class?: string;
  onChosen: (files: [File, ...File[]]) => void;
  children: ComponentChildren;
}

export function FileButton(props: FileButtonProps): JSX.Element {
  const { endings = [], several, isForFolder, onChosen, children } = props;
  const choose = (): void => {
    const chooser = document.createElement("input");
    Object.assign(chooser, {
      type: "file",
      accept: endings.join(),
      multiple: several,
      webkitdirectory: isForFolder,
    });
    chooser.onchange = () => {
      const [first, ...rest] = chooser.files ?? [];
      if (first) onChosen([first, ...rest]);
    };
    chooser.click();
  };
  return (
    <button class={props.class} onClick={choose}>
      {children}
    </button>
  );
}

export function optionsFor(choices: Choice[]): JSX.Element[] {
  return choices.map(({ value, label }) => (
    <option key={value} value={value}>
      {label}
    </option>
  ));
}

interface PickerProps {
  label: string;
  choices: Choice[];
  value: string;
  onPick: (value: string) => void;
}

export function Picker({ label, choices, value, onPick }: PickerProps): JSX.Element {
  return (
    <label class="row">
      {label}
      <select value={value} onChange={({ currentTarget }) => onPick(currentTarget.value)}>
        {optionsFor(choices)}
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

export function OneOf<Name extends string>(props: OneOfProps<Name>): JSX.Element {
  const { label, options, chosen, onChoose } = props;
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

type TickProps = InputHTMLAttributes & { checked: boolean; onTick: (isTicked: boolean) => void };

export function Tick({ onTick, ...rest }: TickProps): JSX.Element {
  return <input type="checkbox" {...rest} onChange={({ currentTarget }) => onTick(currentTarget.checked)} />;
}

/** For a row, column or grid that is one stop for the Tab key: the index that an arrow key, Home or End moves to. */
export function indexAfterKey(
  event: KeyboardEvent,
  index: number,
  count: number,
  columns = 1,
): number | undefined {
  const moves: Record<string, number> = {
    ArrowLeft: index - 1,
    ArrowUp: index - columns,
    ArrowRight: index + 1,
    ArrowDown: index + columns,
    Home: 0,
    End: count - 1,
  };
  const next = moves[event.key];
  if (next === undefined) return undefined;
  event.preventDefault();
  return Math.max(0, Math.min(count - 1, next));
}
