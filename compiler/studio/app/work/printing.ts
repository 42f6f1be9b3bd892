// Printing goes through the browser's own PDF viewer, in a frame that is not seen, so that it is true to size.
import { makePdf, type PdfContent } from "./outputs";
import type { Project } from "./project";

let frame: HTMLIFrameElement | undefined;

function view(pdf: Blob): Promise<HTMLIFrameElement> {
  if (frame) URL.revokeObjectURL(frame.src);
  frame?.remove();
  const added = Object.assign(document.createElement("iframe"), {
    src: URL.createObjectURL(pdf),
    className: "print-frame",
    title: "The PDF to print",
    inert: true,
  });
  document.body.append((frame = added));
  return new Promise((loaded) => (added.onload = () => loaded(added)));
}

/** A phone's browser shows a PDF only by itself. */
export function canPrint(): boolean {
  return navigator.pdfViewerEnabled && !matchMedia("(pointer: coarse)").matches;
}

export async function print(project: Project, content: PdfContent, only: string[]): Promise<void> {
  const viewer = await view(await makePdf(project, content, only));
  try {
    viewer.contentWindow?.print();
  } catch {
    // A page opened from disk may not speak to its frames, so the PDF has to ask for itself.
    await view(await makePdf(project, content, only, true));
  }
}
