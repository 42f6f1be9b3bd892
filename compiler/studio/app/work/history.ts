// The project as it stands, and the one undo history of the text, the controls and the files.
import { batch, signal } from "@preact/signals";
import { newProject, type Project } from "./project";

const mostSteps = 500;
/** Typing in one place with no longer pause than this, in milliseconds, is undone as one step. */
const pause = 1000;

export const project = signal<Project>(newProject(""));
export const past = signal<readonly Project[]>([]);
export const future = signal<readonly Project[]>([]);

let typing: { place: string; at: number } | undefined;

/** `typedIn` names the field, if this is a keystroke. */
export function record(next: Project, typedIn?: string): void {
  const continues =
    typedIn !== undefined && typing?.place === typedIn && performance.now() - typing.at < pause;
  typing = typedIn === undefined ? undefined : { place: typedIn, at: performance.now() };
  batch(() => {
    if (!continues) past.value = [...past.value.slice(1 - mostSteps), project.value];
    future.value = [];
    project.value = next;
  });
}

function step(from: typeof past, to: typeof past): void {
  const restored = from.value.at(-1);
  if (!restored) return;
  typing = undefined;
  batch(() => {
    to.value = [...to.value, project.value];
    from.value = from.value.slice(0, -1);
    project.value = restored;
  });
}

export function undo(): void {
  step(past, future);
}

export function redo(): void {
  step(future, past);
}

/** With nothing to undo. */
export function beginWith(first: Project): void {
  batch(() => {
    past.value = future.value = [];
    project.value = first;
  });
}
