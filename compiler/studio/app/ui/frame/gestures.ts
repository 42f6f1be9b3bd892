// Keys and drops that work anywhere on the page.
import { redo, undo } from "../../store/history";
import { store } from "../../store/store";
import { droppedFolder, folderIn, type Folder } from "../../work/folders";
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

/** A drop can be read only until its event is over, so nothing is awaited before that is done. */
async function takeDropped({ items }: DataTransfer): Promise<void> {
  const files: File[] = [];
  const folders: Promise<Folder>[] = [];
  for (const item of items) {
    const [folder, file] = [folderIn(item), item.getAsFile()];
    if (folder) folders.push(folder.then(droppedFolder));
    else if (file) files.push(file);
  }
  await takeFiles(files, await Promise.all(folders));
}

function onDrag(event: DragEvent): void {
  const { dataTransfer } = event;
  if (!dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  event.stopPropagation();
  store.isDragging.value =
    event.type === "dragover" || (event.type === "dragleave" && event.relatedTarget !== null);
  if (event.type === "drop") attempt(() => takeDropped(dataTransfer));
}

export function listenForGestures(): void {
  addEventListener("keydown", onKey);
  for (const type of ["dragover", "dragleave", "drop"] as const)
    addEventListener(type, onDrag, { capture: true });
}
