// Node's `fs` as Emscripten's glue sees it, mended for pipes and for Windows.
import fs from "node:fs";
import { isWindows, sleep } from "./system";
import { rootedFromWindows, toWindows } from "./paths";

const retryAfterMs = 5;

type Transfer = (
  descriptor: number,
  bytes: Int8Array,
  offset: number,
  length: number,
  position: number | null,
) => number;

export function nativePath(path: string): string {
  return isWindows ? toWindows(path) : path;
}

function withPath<Rest extends unknown[], Result>(
  call: (path: string, ...rest: Rest) => Result,
): typeof call {
  return (path, ...rest) => call(nativePath(path), ...rest);
}

/** Makes a read or write work on a pipe. The glue gives a position even there, and does not wait until it is ready. */
function forPipesToo(transfer: Transfer): Transfer {
  return (descriptor, bytes, offset, length, position) => {
    const isFile = descriptor > 2 && fs.fstatSync(descriptor).isFile();
    for (;;) {
      try {
        return transfer(descriptor, bytes, offset, length, isFile ? position : null);
      } catch (error) {
        const { code } = error as NodeJS.ErrnoException;
        if (code === "EOF") return 0;
        if (code !== "EAGAIN") throw error;
        sleep(retryAfterMs);
      }
    }
  };
}

export const { closeSync, fchmodSync, fstatSync, readFileSync } = fs;
export const readSync = forPipesToo(fs.readSync);
export const writeSync = forPipesToo(fs.writeSync);
export const lstatSync = withPath(fs.lstatSync);
export const mkdirSync = withPath(fs.mkdirSync);
export const openSync = withPath(fs.openSync);
export const readdirSync = withPath(fs.readdirSync);
export const rmdirSync = withPath(fs.rmdirSync);
export const statSync = withPath(fs.statSync);
export const unlinkSync = withPath(fs.unlinkSync);

export function readlinkSync(path: string): string {
  return fs.readlinkSync(nativePath(path));
}

/** The glue's fsync does nothing, so a file is synced here, before it replaces another. */
export function renameSync(from: string, to: string): void {
  const descriptor = fs.openSync(nativePath(from), isWindows ? "r+" : "r");
  try {
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
  fs.renameSync(nativePath(from), nativePath(to));
}

export function rootedPath(native: string): string {
  return isWindows ? rootedFromWindows(native) : native;
}
