// The worker that holds one instance of the compiler. It answers calls one at a time.
import instantiate, { type Engine, type Host } from "emscripten:engine";
import type { Face, Result } from "mazepress:protocol";
import type { Delivered, FromWorker, SentFiles, ToWorker } from "./messaging";

const wasmPageBytes = 1 << 16;
const initialBytes = 32 << 20;
const progressIntervalMs = 80;

function send(message: FromWorker, transfer: Transferable[] = []): void {
  postMessage(message, { transfer });
}

class WorkerHost implements Host {
  wantedFont: string | undefined;
  pathsRead: string[] = [];
  delivered: Delivered = {};
  private files: SentFiles = new Map();
  private reportedAt = 0;
  private readonly fonts: ReadonlySet<string>;

  constructor(faces: Face[]) {
    this.fonts = new Set(faces.map(({ file }) => file));
  }

  begin(files: SentFiles): void {
    this.files = new Map([...files].map(([path, bytes]) => [path, bytes ?? this.files.get(path)]));
    this.wantedFont = undefined;
    this.pathsRead = [];
    this.delivered = {};
    this.reportedAt = performance.now();
  }

  exists(path: string): boolean {
    return this.files.has(path) || this.fonts.has(path);
  }

  list(folder: string): string[] {
    const prefix = folder === "." ? "" : folder;
    const within = [...this.files.keys()].filter((path) => path.startsWith(prefix) && !this.fonts.has(path));
    return [...new Set(within.map((path) => path.slice(prefix.length).replace(/\/.*/s, "/")))];
  }

  read(path: string, mostBytes: number): Uint8Array | undefined {
    const bytes = this.files.get(path);
    if (!bytes) {
      this.wantedFont = path;
      return undefined;
    }
    this.pathsRead.push(path);
    return new Uint8Array(bytes).subarray(0, this.fonts.has(path) ? undefined : mostBytes);
  }

  progress(stage: string, done: number, total: number): void {
    if (performance.now() - this.reportedAt < progressIntervalMs) return;
    this.reportedAt = performance.now();
    send({ kind: "progress", stage, done, total });
  }

  deliver(name: string, bytes: Int8Array): void {
    this.delivered[name] = new Uint8Array(bytes.slice().buffer);
  }
}

let started: Promise<{ host: WorkerHost; engine: Engine }>;

async function start({ module, faces, mostBytes }: ToWorker & { kind: "start" }): typeof started {
  const { Engine } = await instantiate({
    wasmMemory: new WebAssembly.Memory({
      initial: initialBytes / wasmPageBytes,
      maximum: mostBytes / wasmPageBytes,
    }),
    instantiateWasm: (imports, done) => {
      done(new WebAssembly.Instance(module, imports));
    },
  });
  const host = new WorkerHost(JSON.parse(faces) as Face[]);
  return { host, engine: new Engine(host, faces) };
}

async function answer({ name, request, files }: ToWorker & { kind: "call" }): Promise<void> {
  const { host, engine } = await started;
  host.begin(files);
  const reply = JSON.parse(engine.call(name, JSON.stringify(request))) as Result;
  const { wantedFont, pathsRead, delivered } = host;
  send(
    { kind: "reply", ...reply, wantedFont, pathsRead, delivered },
    Object.values(delivered).map((bytes) => bytes.buffer),
  );
}

addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  if (data.kind === "start") {
    started = start(data);
  } else {
    answer(data).catch((cause: unknown) => {
      send({ kind: "crashed", cause: String(cause) });
    });
  }
});
