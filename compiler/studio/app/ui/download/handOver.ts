// Hands a file to the browser. Printing goes through its own PDF viewer, in an unseen frame, to be true to size.

/** How long a download may take to start. */
const downloadLifeMs = 60_000;
let frame: HTMLIFrameElement | undefined;

export function download(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), downloadLifeMs);
}

export function forgetPrinted(): void {
  if (frame) URL.revokeObjectURL(frame.src);
  frame?.remove();
}

function view(pdf: Blob): Promise<HTMLIFrameElement> {
  forgetPrinted();
  const added = Object.assign(document.createElement("iframe"), {
    src: URL.createObjectURL(pdf),
    className: "print-frame",
    title: "The PDF to print",
    inert: true,
  });
  document.body.append((frame = added));
  return new Promise((loaded) => (added.onload = () => loaded(added)));
}

/** False on a phone, whose browser shows no PDF inside a page. */
export function canPrint(): boolean {
  return navigator.pdfViewerEnabled && !matchMedia("(pointer: coarse)").matches;
}

/** `makeSelfPrinting` gives the same PDF, made to open the print dialog by itself. */
export async function print(pdf: Blob, makeSelfPrinting: () => Promise<Blob>): Promise<void> {
  const viewer = await view(pdf);
  try {
    viewer.contentWindow?.print();
  } catch {
    // A page opened from disk may not speak to its frames, so the PDF has to ask for itself.
    await view(await makeSelfPrinting());
  }
}
