import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";

interface Props {
  icon: LucideIcon;
  label: string;
  onClick: () => void;
  /** It keeps its place in the order of the keyboard, so that the focus is never lost. */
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

interface FileButtonProps {
  endings?: readonly string[];
  several?: boolean;
  onChosen: (files: [File, ...File[]]) => void;
  children: ComponentChildren;
}

export function FileButton({
  endings = [],
  several = false,
  onChosen,
  children,
}: FileButtonProps): JSX.Element {
  const choose = (): void => {
    const chooser = Object.assign(document.createElement("input"), {
      type: "file",
      accept: endings.join(),
      multiple: several,
    });
    chooser.onchange = () => {
      const [first, ...rest] = chooser.files ?? [];
      if (first) onChosen([first, ...rest]);
    };
    chooser.click();
  };
  return <button onClick={choose}>{children}</button>;
}

/** For a row or column that is one stop for the Tab key: the index that an arrow key, Home or End moves to. */
export function indexAfterKey(event: KeyboardEvent, index: number, count: number): number | undefined {
  const moves: Record<string, number> = {
    ArrowLeft: index - 1,
    ArrowUp: index - 1,
    ArrowRight: index + 1,
    ArrowDown: index + 1,
    Home: 0,
    End: count - 1,
  };
  const next = moves[event.key];
  if (next === undefined) return undefined;
  event.preventDefault();
  return Math.max(0, Math.min(count - 1, next));
}
