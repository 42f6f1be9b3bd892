// What passes between the page and a worker, round the calls of ../../protocol/protocol.hpp.
import type { Calls, Result } from "mazepress:protocol";

/** The content of each file, by its path. */
export type Files = ReadonlyMap<string, Blob | string>;
/** The files that a call wrote, by their names. */
export type Delivered = Record<string, Uint8Array<ArrayBuffer>>;

export interface Progress {
  stage: string;
  done: number;
  total: number;
}

/** Every file that a call can read. One that the worker holds already comes without its bytes. */
export type SentFiles = ReadonlyMap<string, ArrayBuffer | undefined>;

export type ToWorker =
  | { kind: "start"; module: WebAssembly.Module; faces: string; mostBytes: number }
  | { kind: "call"; name: keyof Calls; request: unknown; files: SentFiles };

export interface Reply extends Result {
  kind: "reply";
  /** A font that was not among the files. The call is to be made again with it. */
  wantedFont?: string;
  pathsRead: string[];
  delivered: Delivered;
}

export type FromWorker = Reply | ({ kind: "progress" } & Progress) | { kind: "crashed"; cause: string };
