// Keeps this tab's work on the device: the project as it stands, and a copy of whatever is handed out.
import { newId, type Project } from "../manifest/project";
import { store } from "../store/store";
import { inTurn, onForgetting } from "./device";
import {
  format,
  listRecords,
  readProject,
  readRecord,
  removeProject,
  writeChoice,
  writeProject,
  type Era,
  type Handout,
  type Kept,
  type Label,
} from "./records";
import { withoutClassLists } from "./withholding";

/** Where this tab keeps a project, and what it last saw there. */
interface Slot {
  id: string;
  savedAt?: number;
  /** What an earlier release stored there, class lists and all. */
  inherited?: Project;
  /** The project with its class lists, if they were left out of the record. */
  whole?: Project;
}

/** Each project's slot, by the project's id. */
const slots = new Map<string, Slot>();
/** The versions that this tab has handed out, whole, with the labels of their copies. */
const handouts = new Map<Project, Label>();
let lastKept: Project | undefined;
let waiting: Project | undefined;
let hasAskedToLast = false;

onForgetting(() => {
  slots.clear();
  handouts.clear();
  lastKept = waiting = undefined;
  store.isWithholding.value = false;
});

/** The stored records, the latest first. There are none if the storage fails. */
export async function listKept(): Promise<Kept[]> {
  return (await inTurn(listRecords)) ?? [];
}

/** A handout opens as a new project, so that its copy stays as it is. Class lists that this tab still holds come too. */
export function reopen({ id }: Kept): Promise<Project | undefined> {
  return inTurn(async () => {
    const [kept, project] = (await readProject(id)) ?? [];
    if (!kept || !project) return undefined;
    if (kept.handout) {
      const [version = project] = [...handouts].find(([, label]) => label.id === id) ?? [];
      return { ...version, id: newId(), isOwn: false };
    }
    const whole = [...slots.values()].find((slot) => slot.id === id && slot.savedAt === kept.savedAt)?.whole;
    if (whole) return whole;
    slots.set(id, { id, savedAt: kept.savedAt, inherited: kept.format < format ? project : undefined });
    return project;
  });
}

/** What this tab had before a reload, or else the latest work. */
export async function lastProject(): Promise<Project | undefined> {
  const all = (await listKept()).filter(({ handout }) => !handout);
  const kept = all.find(({ id }) => id === history.state) ?? all.find(({ isOwn }) => isOwn);
  return (lastKept = kept && (await reopen(kept)));
}

/** Asks that the storage last, as Safari otherwise clears it after a week with no visit. Only a secure page can. */
function askToLast(): void {
  if (hasAskedToLast || !("storage" in navigator)) return;
  hasAskedToLast = true;
  navigator.storage.persist().then(
    (isGranted) => (store.isLasting.value = isGranted),
    () => undefined,
  );
}

async function storable(project: Project): Promise<Project | undefined> {
  return store.keepsClassLists.peek() ? project : withoutClassLists(project);
}

function isWork(project: Project): boolean {
  return project.isOwn || [...handouts.keys()].some(({ id }) => id === project.id);
}

async function isAsLeft({ id, savedAt }: Slot): Promise<boolean> {
  return (await readRecord(id))?.savedAt === savedAt;
}

async function writeToSlot(era: Era, project: Project): Promise<Slot> {
  const slot = slots.get(project.id) ?? { id: project.id };
  const stored = await storable(project);
  store.isWithholding.value = stored !== project;
  // The class list that an earlier release kept is never written over with a project that lacks it.
  const wouldLoseList = stored !== project && slot.inherited !== undefined;
  if (!stored || (wouldLoseList && slot.inherited === project)) return slot;
  // If another tab has changed it meanwhile, both versions are kept too.
  const label = { id: !wouldLoseList && (await isAsLeft(slot)) ? slot.id : newId(), savedAt: Date.now() };
  await writeProject(era, label, { ...stored, isOwn: isWork(project) });
  return { ...label, whole: stored === project ? undefined : project };
}

async function write(era: Era, project: Project): Promise<void> {
  const slot = await writeToSlot(era, project);
  slots.set(project.id, slot);
  if (history.state !== slot.id) history.replaceState(slot.id, "");
  store.storageTrouble.value = undefined;
  if (isWork(project)) askToLast();

  const abandoned = lastKept && !isWork(lastKept) && lastKept.id !== project.id && slots.get(lastKept.id);
  if (abandoned && (await isAsLeft(abandoned))) await removeProject(era, abandoned.id);
  lastKept = project;
}

/** Stores the project soon. Of several quick edits to one project, only the last is written. */
export function keep(project: Project): void {
  const replaced = waiting;
  if (replaced && replaced.id !== project.id) void inTurn((era) => write(era, replaced));
  waiting = project;
  store.isSaving.value = true;
  void inTurn(async (era) => {
    if (waiting === project) await write(era, project);
  }).then(() => {
    if (waiting === project) waiting = undefined;
    store.isSaving.value = waiting !== undefined;
  });
}

async function writeCopy(era: Era, label: Label, project: Project): Promise<void> {
  const stored = await storable(project);
  if (stored) await writeProject(era, label, stored);
}

/** Keeps a copy of the version that was handed out, and makes `current` what a reload opens. */
export async function keepHandout(version: Project, handout: Handout, current: Project): Promise<void> {
  const label = { id: handouts.get(version)?.id ?? newId(), savedAt: Date.now(), handout };
  handouts.set(version, label);
  keep(current);
  await inTurn((era) => writeCopy(era, label, version));
}

export async function allowClassLists(current: Project): Promise<void> {
  await inTurn((era) => writeChoice(era, { allowsClassLists: true }));
  await inTurn(async (era) => {
    for (const [id, { whole }] of slots) if (whole) slots.set(id, await writeToSlot(era, whole));
    for (const [version, label] of handouts) await writeCopy(era, label, version);
  });
  keep(current);
}

/** Takes class lists out of all that is stored. The project in view keeps its own for as long as it is open. */
export async function refuseClassLists(current: Project): Promise<void> {
  await inTurn(async (era) => {
    await writeChoice(era, { allowsClassLists: false });
    for (const { id, savedAt, handout } of await listRecords()) {
      const [, project] = (await readProject(id)) ?? [];
      const stored = project && (await withoutClassLists(project));
      if (stored) await writeProject(era, { id, savedAt, handout }, stored);
      else await removeProject(era, id);
    }
    for (const slot of slots.values()) slot.inherited = undefined;
  });
  keep(current);
}
