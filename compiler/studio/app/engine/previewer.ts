import { batch, signal } from "@preact/signals";
import { filesOf, type Project } from "../work/project";
import { Compiler, Stopped } from "./compiler";
import type { Outcome, Page, PagePlace, Progress, Summary, Values } from "./protocol";

/** A compilation that has run for longer than this, in milliseconds, gives way to a newer edit. */
const patience = 250;

/** A project that compiled. Its pages can be had until a newer one takes its place. */
export class Preview {
  private retired = false;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    readonly project: Project,
    readonly summary: Summary,
    private readonly compiler: Compiler,
  ) {}

  /** Undefined if the page is no longer wanted by the time that its turn comes. */
  page(place: PagePlace, solved: boolean, unwanted: AbortSignal): Promise<Page | undefined> {
    const page = this.queue.then(() =>
      this.retired || unwanted.aborted ? undefined : this.compiler.ask("page", { ...place, solved }),
    );
    this.queue = page.catch(() => undefined);
    return page;
  }

  retire(): Compiler {
    this.retired = true;
    return this.compiler;
  }
}

/** What the compiler last said, of which project. */
export const verdict = signal<(Outcome & { project: Project; cancelled?: boolean }) | undefined>(undefined);
/** The last project that compiled. */
export const preview = signal<Preview | undefined>(undefined);
/** What the manifest's templates and version set, the nearest first. */
export const presets = signal<Values[]>([]);
export const isCompiling = signal(false);
export const progress = signal<Progress | undefined>(undefined);

/** Of the last project that compiled. */
export let measurements: string | undefined;

// Two workers take turns, so that stopping the one at work leaves the last good preview whole in the other.
let spare = new Compiler();
let waiting: Project | undefined;
let deadline = 0;
let timer: ReturnType<typeof setTimeout> | undefined;

/** Another project's pages are no stand-in for this one's. */
function withdrawPreview(): void {
  preview.peek()?.retire().stop();
  preview.value = undefined;
}

async function compile(project: Project): Promise<void> {
  if (spare.isStopped) spare = new Compiler();
  const compiler = spare;
  compiler.onProgress = (latest) => (progress.value = latest);
  const files = filesOf(project);
  const { manifest } = project;
  try {
    const outcome = await compiler.ask("compile", { manifest, levels: true, measurements }, files);
    const layers = await compiler.ask("presets", { manifest }, files);
    batch(() => {
      if (JSON.stringify(layers) !== JSON.stringify(presets.peek())) presets.value = layers;
      verdict.value = { ...outcome, project };
      if (!outcome.summary) {
        if (preview.peek()?.project.id !== project.id) withdrawPreview();
        return;
      }
      measurements = outcome.measurements;
      spare = preview.peek()?.retire() ?? new Compiler();
      preview.value = new Preview(project, outcome.summary, compiler);
    });
  } catch (error) {
    if (error instanceof Stopped) {
      if (!waiting) verdict.value = { messages: [], missing: [], project, cancelled: true };
    } else {
      const hint = "your work is safe: undo the last change, or make the pack smaller";
      verdict.value = {
        messages: [{ severity: "error", message: (error as Error).message, hint }],
        missing: [],
        project,
      };
    }
  }
}

async function compileAllWaiting(): Promise<void> {
  isCompiling.value = true;
  while (waiting) {
    const project = waiting;
    waiting = undefined;
    deadline = performance.now() + patience;
    await compile(project);
    clearTimeout(timer);
    progress.value = undefined;
  }
  isCompiling.value = false;
}

export function requestPreview(project: Project): void {
  waiting = project;
  if (isCompiling.peek()) {
    clearTimeout(timer);
    timer = setTimeout(() => spare.stop(), deadline - performance.now());
  } else {
    void compileAllWaiting();
  }
}

export function cancelPreview(): void {
  waiting = undefined;
  spare.stop();
}
