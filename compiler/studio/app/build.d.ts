// What ../assemble/ supplies when it bundles the page.

declare const VERSION: string;
declare const WORKER_SOURCE: string;

declare module "emscripten:engine" {
  export interface Host {
    exists(path: string): boolean;
    /** The names in a folder, whose path is "." or ends in a slash. A slash also ends each folder's name. */
    list(folder: string): string[];
    /** Gives undefined for a font that has still to be loaded. */
    read(path: string, mostBytes: number): Uint8Array | undefined;
    progress(stage: string, done: number, total: number): void;
    /** The bytes are the engine's own memory, and last only for the call. */
    deliver(name: string, bytes: Int8Array): void;
  }

  export interface Engine {
    call(name: string, request: string): string;
  }

  export default function instantiate(options: {
    wasmMemory: WebAssembly.Memory;
    instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): void;
  }): Promise<{ Engine: new (host: Host, faces: string) => Engine }>;
}

interface Navigator {
  /** The memory in gigabytes, where the browser tells. */
  readonly deviceMemory?: number;
}

interface DataTransferItem {
  getAsFileSystemHandle?(): Promise<FileSystemHandle | null>;
}

declare module "*.svg" {
  const dataUrl: string;
  export default dataUrl;
}
