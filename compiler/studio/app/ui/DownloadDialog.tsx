import { Download, Printer } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { preview } from "../engine/previewer";
import type { PictureRequest } from "../engine/protocol";
import { project } from "../work/history";
import { download, makePictures, type PdfContent } from "../work/outputs";
import { attempt, downloadPdf, printPdf } from "./actions";
import { Button } from "./buttons";
import { closeDialog, Dialog } from "./Dialog";
import { fileStem } from "./state";

interface OneOfProps<Name extends string> {
  label: string;
  options: Partial<Record<Name, string>>;
  chosen: Name;
  onChoose: (name: Name) => void;
}

function OneOf<Name extends string>({ label, options, chosen, onChoose }: OneOfProps<Name>): JSX.Element {
  return (
    <div class="chips" role="radiogroup" aria-label={label}>
      {(Object.keys(options) as Name[]).map((name) => (
        <label key={name} class="chip">
          <input type="radio" name={label} checked={name === chosen} onChange={() => onChoose(name)} />
          {options[name]}
        </label>
      ))}
    </div>
  );
}

function contentsOnOffer(): Partial<Record<PdfContent, string>> {
  const summary = preview.value?.summary;
  if (!summary?.hasKeys) return { pack: "Puzzles" };
  if (summary.parts.some(({ name }) => name === "answers")) return { pack: "Puzzles", answers: "Answers" };
  return { pack: "Puzzles and answers", puzzles: "Puzzles only", answers: "Answers only" };
}

export function DownloadDialog(): JSX.Element {
  const [content, setContent] = useState<PdfContent>("pack");
  const [of, setOf] = useState<PictureRequest["of"]>("pages");
  const closeAnd = (work: () => Promise<void>) => () => {
    closeDialog();
    attempt(work);
  };
  const pictures = (format: PictureRequest["format"]): (() => void) =>
    closeAnd(async () =>
      download(await makePictures(project.value, { format, of }), `${fileStem.value}-${of}-${format}.zip`),
    );
  return (
    <Dialog title="Download">
      <h3>A PDF, at true size</h3>
      <OneOf<PdfContent>
        label="The PDF holds"
        options={contentsOnOffer()}
        chosen={content}
        onChoose={setContent}
      />
      <div class="row">
        <Button
          icon={Download}
          class="primary"
          label="Download PDF"
          onClick={closeAnd(() => downloadPdf(content))}
        />
        <Button icon={Printer} label="Print" onClick={closeAnd(() => printPdf(content))} />
      </div>
      <h3 class="ruled">Pictures, for slides and other documents</h3>
      <OneOf<PictureRequest["of"]>
        label="The pictures show"
        options={{ pages: "Whole pages", mazes: "Mazes alone", solutions: "Solved mazes" }}
        chosen={of}
        onChoose={setOf}
      />
      <div class="row">
        <Button icon={Download} label="PNG" onClick={pictures("png")} />
        <Button icon={Download} label="SVG" onClick={pictures("svg")} />
        <p class="about">One for each, in a zip.</p>
      </div>
    </Dialog>
  );
}
