// The records in IndexedDB. docs/studio-development.md has their format, which is a promise.
import { createStore, getMany, promisifyRequest, type UseStore } from "idb-keyval";
import { newId, type Project } from "../manifest/project";

export const format = 2;

export type Handout = "Printed" | "Downloaded" | "Shared";

/** What a record says beside its project. */
export interface Label {
  id: string;
  savedAt: number;
  /** This marks a copy of what left the studio, which edits never change. */
  handout?: Handout;
}

export interface Kept extends Label, Omit<Project, "id" | "files"> {
  format: number;
  /** Format 1 has its files in a record of their own. */
  files?: [path: string, key: string][];
}

/** A random word that changes each time that everything is forgotten. Undefined until the first time. */
export type Era = string | undefined;

let database: UseStore | undefined;
/** Records share a file by its key, so that a copy of a project takes little room. */
const fileKeys = new WeakMap<Blob, string>();

function opened(): UseStore {
  return (database ??= createStore("mazepress", "projects"));
}

function keyOf(file: Blob): string {
  const key = fileKeys.get(file) ?? `file:${newId()}`;
  fileKeys.set(file, key);
  return key;
}

function startingWith(prefix: string): IDBKeyRange {
  return IDBKeyRange.bound(prefix, `${prefix}\uffff`);
}

function valueAt<Stored>(from: IDBObjectStore, key: string): Promise<Stored | undefined> {
  return promisifyRequest(from.get(key) as IDBRequest<Stored | undefined>);
}

function recordsIn(from: IDBObjectStore): Promise<Kept[]> {
  return promisifyRequest(from.getAll(startingWith("project:")) as IDBRequest<Kept[]>);
}

function fileKeysIn(from: IDBObjectStore): Promise<IDBValidKey[]> {
  return promisifyRequest(from.getAllKeys(startingWith("file:")));
}

/** Does all of the work, or none. The work may wait for nothing but the store. */
function transact(work: (to: IDBObjectStore) => Promise<unknown>): Promise<unknown> {
  return opened()("readwrite", (to) =>
    Promise.all([
      work(to).catch((error: unknown) => {
        to.transaction.abort();
        throw error;
      }),
      promisifyRequest(to.transaction),
    ]),
  );
}

/** Does nothing if that era is over, so that no tab can write back what another has forgotten. */
function changeIn(era: Era, work: (to: IDBObjectStore) => unknown): Promise<unknown> {
  return transact(async (to) => {
    if (((await valueAt<string>(to, "era")) ?? era) !== era) return;
    await work(to);
    const records = await recordsIn(to);
    if (records.some((kept) => kept.format > format)) return;
    const used = new Set<IDBValidKey>(records.flatMap(({ files = [] }) => files.map(([, key]) => key)));
    for (const key of await fileKeysIn(to)) if (!used.has(key)) to.delete(key);
  });
}

export async function readDevice(): Promise<{ era: Era; allowsClassLists: boolean }> {
  const [era, allows] = await getMany<unknown>(["era", "allowsClassLists"], opened());
  return { era: era as Era, allowsClassLists: allows === true };
}

export function writeChoice(era: Era, choice: { allowsClassLists: boolean }): Promise<unknown> {
  return changeIn(era, (to) => to.put(choice.allowsClassLists, "allowsClassLists"));
}

/** The records that this release can read, the latest first. */
export async function listRecords(): Promise<Kept[]> {
  return (await opened()("readonly", recordsIn))
    .filter((kept) => kept.format <= format)
    .sort((one, other) => other.savedAt - one.savedAt);
}

export function readRecord(id: string): Promise<Kept | undefined> {
  return opened()("readonly", (from) => valueAt<Kept>(from, `project:${id}`));
}

export function readProject(id: string): Promise<[Kept, Project] | undefined> {
  return opened()("readonly", async (from) => {
    const kept = await valueAt<Kept>(from, `project:${id}`);
    if (!kept) return undefined;
    const files = new Map(await valueAt<[string, Blob][]>(from, `files:${id}`));
    for (const [path, key] of kept.files ?? []) {
      const bytes = await valueAt<ArrayBuffer>(from, key);
      if (!bytes) continue;
      const file = new Blob([bytes]);
      fileKeys.set(file, key);
      files.set(path, file);
    }
    const { manifest, text, isOwn, setAside, withheld } = kept;
    return [kept, { id, manifest, text, files, isOwn, setAside, withheld }];
  });
}

/** Files are stored as bytes, because WebKit stores no Blob in a private window. */
export async function writeProject(era: Era, label: Label, project: Project): Promise<void> {
  const files = [...project.files.values()];
  const kept: Kept = {
    ...project,
    ...label,
    format,
    files: [...project.files].map(([path, file]) => [path, keyOf(file)]),
  };
  const fresh = new Map<string, ArrayBuffer>();
  let unread: Blob[] = [];
  // A transaction cannot wait for a file to be read, so it only says which are wanted, and is tried again.
  do {
    for (const file of unread.splice(0)) fresh.set(keyOf(file), await file.arrayBuffer());
    await changeIn(era, async (to) => {
      const stored = new Set([...(await fileKeysIn(to)), ...fresh.keys()]);
      unread = files.filter((file) => !stored.has(keyOf(file)));
      if (unread.length > 0) return;
      for (const [key, bytes] of fresh) to.put(bytes, key);
      to.put(kept, `project:${label.id}`);
      to.delete(`files:${label.id}`);
    });
  } while (unread.length > 0);
}

export function removeProject(era: Era, id: string): Promise<unknown> {
  return changeIn(era, (from) => {
    from.delete(`project:${id}`);
    from.delete(`files:${id}`);
  });
}

export function eraseAll(nextEra: string): Promise<unknown> {
  return transact((to) => {
    to.clear();
    return promisifyRequest(to.put(nextEra, "era"));
  });
}
