// The one undo history of the text, the controls and the files.
import { batch } from "@preact/signals";
import type { Project } from "../manifest/project";
import { store } from "./store";

const mostSteps = 500;
/** Typing in one place with no longer pause than this is undone as one step. */
const pauseMs = 1000;
let typing: { place: string; at: number } | undefined;

/** Makes `next` the project, as a step that can be undone. `typedIn` names the field, if this is a keystroke. */
export function record(next: Project, typedIn?: string): void {
  const continues =
    typedIn !== undefined && typing?.place === typedIn && performance.now() - typing.at < pauseMs;
  typing = typedIn === undefined ? undefined : { place: typedIn, at: performance.now() };
  batch(() => {
    if (!continues) store.past.value = [...store.past.value.slice(1 - mostSteps), store.project.value];
    store.future.value = [];
    store.project.value = next;
  });
}

function step(from: typeof store.past, to: typeof store.past): void {
  const restored = from.value.at(-1);
  if (!restored) return;
  typing = undefined;
  batch(() => {
    to.value = [...to.value, store.project.value];
    from.value = from.value.slice(0, -1);
    store.project.value = restored;
  });
}

export function undo(): void {
  step(store.past, store.future);
}

export function redo(): void {
  step(store.future, store.past);
}

/** Makes `first` the project, with nothing to undo. */
export function beginWith(first: Project): void {
  batch(() => {
    store.past.value = store.future.value = [];
    store.project.value = first;
  });
}
