// Reading a folder that is dropped, chosen or zipped.
import { staysInside } from "../manifest/project";
import { checkSizes, contentOf } from "./archive";

export interface Folder {
  name: string;
  /** The content of each file, by its path from the folder. */
  files: ReadonlyMap<string, Blob>;
}

type Listing = [path: string, file: File][];

function isHidden(path: string): boolean {
  return /(^|\/)(\.|__MACOSX(\/|$))/.test(path);
}

function checkListing(name: string, listing: Listing): void {
  const sizes = listing.map(([, { size }]) => size);
  checkSizes(name, sizes);
}

async function copyOf(name: string, listing: Listing): Promise<Folder> {
  checkListing(name, listing);
  const files = new Map<string, Blob>();
  for (const [path, file] of listing) {
    if (!staysInside(`${name}/${path}`)) throw new Error(`Rename ${name}/${path}, as a zip cannot hold it.`);
    files.set(path, await contentOf(file));
  }
  return { name, files };
}

/** Takes the files of an input with `webkitdirectory`, whose paths begin with the folder's name. */
export function chosenFolder(files: [File, ...File[]]): Promise<Folder> {
  const [name = ""] = files[0].webkitRelativePath.split("/");
  const listing: Listing = files.map((file) => [file.webkitRelativePath.slice(name.length + 1), file]);
  return copyOf(
    name,
    listing.filter(([path]) => !isHidden(path)),
  );
}

/** The two ways in which browsers give a folder that is dropped. */
export type DroppedFolder = FileSystemDirectoryHandle | FileSystemDirectoryEntry;

async function* childrenOf(folder: DroppedFolder): AsyncGenerator<File | DroppedFolder> {
  if ("kind" in folder) {
    for await (const child of folder.values())
      yield child instanceof FileSystemFileHandle
        ? await child.getFile()
        : (child as FileSystemDirectoryHandle);
    return;
  }
  const reader = folder.createReader();
  // A reader gives a few entries at a time.
  const readSome = (): Promise<FileSystemEntry[]> =>
    new Promise((give, fail) => reader.readEntries(give, fail));
  for (let entries = await readSome(); entries.length > 0; entries = await readSome()) {
    for (const entry of entries) {
      yield entry.isDirectory
        ? (entry as FileSystemDirectoryEntry)
        : await new Promise<File>((give, fail) => (entry as FileSystemFileEntry).file(give, fail));
    }
  }
}

/** Gives undefined for a file. It must be called during the drop's event. */
export function folderIn(item: DataTransferItem): Promise<DroppedFolder> | undefined {
  const entry = item.webkitGetAsEntry();
  if (!entry?.isDirectory) return undefined;
  // Chromium cannot read an entry in a page that is opened from disk, and only Chromium has handles.
  return Promise.resolve(item.getAsFileSystemHandle?.()).then((handle) => (handle ?? entry) as DroppedFolder);
}

export async function droppedFolder(top: DroppedFolder): Promise<Folder> {
  const listing: Listing = [];
  const gather = async (folder: DroppedFolder, within: string): Promise<void> => {
    for await (const child of childrenOf(folder)) {
      if (isHidden(child.name)) continue;
      if (child instanceof File) listing.push([within + child.name, child]);
      else await gather(child, `${within}${child.name}/`);
      // This stops early if a whole disk is dropped.
      checkListing(top.name, listing);
    }
  };
  await gather(top, "").catch((cause: unknown) => {
    if (!(cause instanceof DOMException)) throw cause;
    throw new Error(`${top.name} could not be read. Zip it, and drop the zip.`, { cause });
  });
  return copyOf(top.name, listing);
}

/** A zip of one folder is that folder. Any other is a folder with the zip's own name. */
export function folderInZip(archive: File, files: Folder["files"]): Folder {
  const [first = ""] = files.keys();
  const top = first.slice(0, first.indexOf("/") + 1);
  if (top === "" || ![...files.keys()].every((path) => path.startsWith(top)))
    return { name: archive.name.replace(/\.zip$/i, "").replace(/[:\\]|^\.*$/g, "_"), files };
  return {
    name: top.slice(0, -1),
    files: new Map([...files].map(([path, content]) => [path.slice(top.length), content])),
  };
}
