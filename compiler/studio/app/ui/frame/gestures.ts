// Keys and drops that work anywhere on the page.
import { redo, undo } from "../../store/history";
import { store } from "../../store/store";
import { attempt } from "../common/actions";
import { printPdf } from "../download/deliveries";
import { takeFiles } from "../files/intake";

function onKey(event: KeyboardEvent): void {
  // A field in a dialog is not part of the project, and has the browser's own undo.
  if (!(event.ctrlKey || event.metaKey) || event.altKey || store.dialog.peek()) return;
  const shortcuts: Record<string, () => void> = {
    z: event.shiftKey ? redo : undo,
    y: redo,
    p: () => printPdf("pack"),
  };
  const action = shortcuts[event.key.toLowerCase()];
  if (!action) return;
  event.preventDefault();
  action();
}

function onDrag(event: DragEvent): void {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  event.stopPropagation();
  store.isDragging.value =
    event.type === "dragover" || (event.type === "dragleave" && event.relatedTarget !== null);
  const files = [...event.dataTransfer.files];
  if (event.type === "drop") attempt(() => takeFiles(files));
}

export function listenForGestures(): void {
  addEventListener("keydown", onKey);
  for (const type of ["dragover", "dragleave", "drop"] as const)
    addEventListener(type, onDrag, { capture: true });
}
