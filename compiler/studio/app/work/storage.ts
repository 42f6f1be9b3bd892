// Keeps projects on this device, in IndexedDB. docs/studio-development.md has the format, which is a promise.
import { signal } from "@preact/signals";
import { clear, createStore, delMany, get, getMany, keys, setMany, type UseStore } from "idb-keyval";
import { newId, type Project } from "./project";

const format = 1;

export interface Kept {
  format: number;
  id: string;
  savedAt: number;
  manifest: string;
  text: string;
  isOwn: boolean;
}

/** Where this tab keeps a project, and what it last saw there. */
interface Slot {
  id: string;
  savedAt?: number;
  files?: Project["files"];
}

/** Why the last change could not be kept. */
export const storageTrouble = signal<"full" | "forbidden" | undefined>(undefined);
export const isSaving = signal(false);

let store: UseStore | undefined;
/** By the project's id. */
const slots = new Map<string, Slot>();
let lastKept: Project | undefined;
let waiting: Project | undefined;
let saving = Promise.resolve();

async function guarded<Result>(work: (store: UseStore) => Promise<Result>): Promise<Result | undefined> {
  try {
    return await work((store ??= createStore("mazepress", "projects")));
  } catch (error) {
    storageTrouble.value =
      error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "forbidden";
    return undefined;
  }
}

/** The latest first. */
export async function listKept(): Promise<Kept[]> {
  const all = await guarded(async (from) => {
    const names = await keys<string>(from);
    return getMany<Kept>(
      names.filter((name) => name.startsWith("project:")),
      from,
    );
  });
  return (all ?? [])
    .filter((kept): kept is Kept => kept?.format === format)
    .sort((one, other) => other.savedAt - one.savedAt);
}

export function reopen({ id, savedAt, manifest, text, isOwn }: Kept): Promise<Project | undefined> {
  return guarded(async (from) => {
    const files = new Map(await get<[string, Blob][]>(`files:${id}`, from));
    slots.set(id, { id, savedAt, files });
    return { id, manifest, text, files, isOwn };
  });
}

/** What this tab had before a reload, or else the latest work. */
export async function lastProject(): Promise<Project | undefined> {
  const all = await listKept();
  const kept = all.find(({ id }) => id === history.state) ?? all.find(({ isOwn }) => isOwn);
  return (lastKept = kept && (await reopen(kept)));
}

async function isAsLeft({ id, savedAt }: Slot, from: UseStore): Promise<boolean> {
  return (await get<Kept>(`project:${id}`, from))?.savedAt === savedAt;
}

async function write(project: Project, to: UseStore): Promise<void> {
  const { manifest, text, files, isOwn } = project;
  let slot = slots.get(project.id) ?? { id: project.id };
  // If another tab has changed it meanwhile, both versions are kept.
  if (!(await isAsLeft(slot, to))) slot = { id: newId() };
  const kept: Kept = { format, id: slot.id, savedAt: Date.now(), manifest, text, isOwn };
  const entries: [string, unknown][] = [[`project:${slot.id}`, kept]];
  if (slot.files !== files) entries.push([`files:${slot.id}`, [...files]]);
  await setMany(entries, to);
  slots.set(project.id, { id: slot.id, savedAt: kept.savedAt, files });
  if (history.state !== slot.id) history.replaceState(slot.id, "");
  storageTrouble.value = undefined;

  const abandoned =
    lastKept && !lastKept.isOwn && lastKept.id !== project.id ? slots.get(lastKept.id) : undefined;
  if (abandoned && (await isAsLeft(abandoned, to)))
    await delMany([`project:${abandoned.id}`, `files:${abandoned.id}`], to);
  lastKept = project;
}

export function keep(project: Project): void {
  if (waiting && waiting.id !== project.id) {
    const replaced = waiting;
    saving = saving.then(() => guarded((to) => write(replaced, to)));
  }
  waiting = project;
  isSaving.value = true;
  saving = saving.then(async () => {
    if (waiting !== project) return;
    waiting = undefined;
    await guarded((to) => write(project, to));
  });
  void saving.then(() => (isSaving.value = waiting !== undefined));
}

/** False if the browser would not. */
export async function forgetAll(): Promise<boolean> {
  waiting = undefined;
  await saving;
  slots.clear();
  lastKept = undefined;
  return (await guarded((from) => clear(from).then(() => true))) ?? false;
}
