import { X } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { store } from "../../store/store";
import { IconButton } from "./controls";

export function closeDialog(): void {
  store.dialog.value = undefined;
}

/** A handler for a button whose work goes on after its dialog has closed. */
export function closeAnd(work: () => void): () => void {
  return () => {
    closeDialog();
    work();
  };
}

interface Props {
  title: string;
  isWide?: boolean;
  onClose?: () => void;
  children: ComponentChildren;
}

/** A dialog that is modal for as long as it is in `store.dialog`. The focus then goes back to where it was. */
export function Dialog({ title, isWide, onClose, children }: Props): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const shown = element.current;
    shown?.showModal();
    return () => {
      shown?.close();
      onClose?.();
    };
  }, []);
  const cancel = (event: Event): void => {
    // A file chooser inside it that is cancelled sends this too.
    if (event.target === element.current) closeDialog();
  };
  return (
    <dialog ref={element} class={isWide ? "wide" : ""} aria-labelledby="dialog-title" onCancel={cancel}>
      <div class="dialog-head">
        <h2 id="dialog-title">{title}</h2>
        <IconButton icon={X} label="Close" onClick={closeDialog} />
      </div>
      {children}
    </dialog>
  );
}
