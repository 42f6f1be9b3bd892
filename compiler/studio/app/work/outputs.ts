// Making the PDF and the pictures, and handing them to the browser.
import { signal } from "@preact/signals";
import { Compiler } from "../engine/compiler";
import type { Delivered, PictureRequest, Progress } from "../engine/protocol";
import { zipOf } from "./archive";
import { filesOf, type Project } from "./project";

/** `pack` is the PDF as the manifest has it. The other two put the answers in a file of their own. */
export type PdfContent = "pack" | "puzzles" | "answers";

/** While an output is being made. */
export const making = signal<{ progress?: Progress; cancel: () => void } | undefined>(undefined);

/** In a worker of its own, so that edits go on meanwhile and its memory is given back afterwards. */
async function make(
  project: Project,
  overrides: string[],
  write: (compiler: Compiler) => Promise<Delivered>,
): Promise<Delivered> {
  making.peek()?.cancel();
  const compiler = new Compiler();
  const cancel = (): void => {
    compiler.stop();
  };
  making.value = { cancel };
  compiler.onProgress = (progress) => (making.value = { progress, cancel });
  try {
    const outcome = await compiler.ask(
      "compile",
      { manifest: project.manifest, overrides, levels: false },
      filesOf(project),
    );
    if (!outcome.summary)
      throw new Error(`There is a mistake to mend first: ${outcome.messages[0]?.message ?? ""}.`);
    return await write(compiler);
  } finally {
    cancel();
    if (making.peek()?.cancel === cancel) making.value = undefined;
  }
}

export async function makePdf(project: Project, content: PdfContent): Promise<Blob> {
  const part = content === "answers" ? "answers" : "";
  const files = await make(project, content === "pack" ? [] : ["answers=separate"], (compiler) =>
    compiler.write("pdf", { part }),
  );
  return new Blob(Object.values(files), { type: "application/pdf" });
}

export async function makePictures(project: Project, request: PictureRequest): Promise<Blob> {
  const files = await make(project, [], (compiler) => compiler.write("pictures", request));
  // They are stored as they are, as deflating thousands would hold up the page.
  return zipOf(
    Object.fromEntries(Object.entries(files).map(([name, bytes]) => [name, [bytes, { level: 0 }]])),
  );
}

export function download(file: Blob, name: string): void {
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(file),
    download: name,
  });
  link.click();
  setTimeout(() => {
    URL.revokeObjectURL(link.href);
  }, 60_000);
}

let printFrame: HTMLIFrameElement | undefined;

/** Opens the browser's print dialog on the PDF itself. False where the browser cannot, as on most phones. */
export async function print(pdf: Blob): Promise<boolean> {
  if (!navigator.pdfViewerEnabled || matchMedia("(pointer: coarse)").matches) return false;
  if (printFrame) URL.revokeObjectURL(printFrame.src);
  printFrame?.remove();
  const frame = Object.assign(document.createElement("iframe"), {
    src: URL.createObjectURL(pdf),
    className: "print-frame",
    title: "The PDF to print",
    inert: true,
  });
  printFrame = frame;
  await new Promise((loaded) => {
    frame.onload = loaded;
    document.body.append(frame);
  });
  try {
    frame.contentWindow?.print();
    return true;
  } catch {
    return false;
  }
}
