import { Download, Printer } from "lucide-preact";
import type { Choice, PictureRequest } from "mazepress:protocol";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { store } from "../../store/store";
import type { PdfContent } from "../../work/outputs";
import { Button, OneOf, Picker, Tick } from "../common/controls";
import { closeAnd, Dialog } from "../common/Dialog";
import { hasCover } from "../preview/pages";
import { downloadPdf, downloadPictures, downloadReport, printPdf } from "./deliveries";

/** The keys and values of `--only`. */
type Chosen = Record<string, string>;

const partLabels = { week: "Week", group: "Group", pupil: "Pupil", chapter: "Chapter" };
const typedParts = {
  sheet: { label: "Sheets", example: "All, 2-4, or a title" },
  maze: { label: "Mazes", example: "All, or 3, 7-9" },
};

/** Asks which of the pack's pages are wanted. */
function PartChooser(props: { chosen: Chosen; onChoose: (chosen: Chosen) => void }): JSX.Element | null {
  const { chosen, onChoose } = props;
  const summary = store.preview.value?.summary;
  if (!summary || summary.mazes === 1) return null;
  return (
    <div class="parts">
      {Object.entries(partLabels)
        .filter(([key]) => key in summary.choosable)
        .map(([key, label]) => (
          <Picker
            key={key}
            label={label}
            choices={[{ value: "", label: "All" }, ...(summary.choosable[key] ?? [])]}
            value={chosen[key] ?? ""}
            onPick={(value) => onChoose({ ...chosen, [key]: value })}
          />
        ))}
      {Object.entries(typedParts).map(([key, { label, example }]) => (
        <label key={key} class="row">
          {label}
          <input
            type="text"
            placeholder={example}
            value={chosen[key] ?? ""}
            onInput={({ currentTarget }) => onChoose({ ...chosen, [key]: currentTarget.value })}
          />
        </label>
      ))}
    </div>
  );
}

interface Size extends Choice {
  request: Pick<PictureRequest, "cell_pixels" | "dpi">;
}

const sizes: Size[] = [
  { value: "small", label: "Small, for a screen", request: { cell_pixels: 12 } },
  { value: "", label: "For a screen", request: {} },
  { value: "large", label: "Large, for a screen", request: { cell_pixels: 48 } },
  ...[150, 300, 600].map((dpi) => ({ value: `${dpi}`, label: `As printed, ${dpi} dpi`, request: { dpi } })),
];

function PictureDownload({ only }: { only: string[] }): JSX.Element {
  const [of, setOf] = useState<PictureRequest["of"]>("pages");
  const [sizeName, setSizeName] = useState("");
  const [transparent, setTransparent] = useState(false);
  const offered = sizes.filter(({ request }) => of !== "pages" || !request.cell_pixels);
  const size = offered.find(({ value }) => value === sizeName);
  const pictures = (format: PictureRequest["format"]): (() => void) =>
    closeAnd(() => downloadPictures({ format, of, transparent, ...size?.request }, only));
  return (
    <>
      <h3 class="ruled">Pictures, for slides and other documents</h3>
      <OneOf<PictureRequest["of"]>
        label="The pictures show"
        options={{
          pages: "Whole pages",
          mazes: "Mazes alone",
          solutions: "Solved mazes",
          both: "Mazes and solved mazes",
        }}
        chosen={of}
        onChoose={setOf}
      />
      <div class="row">
        <Picker label="Picture size" choices={offered} value={size?.value ?? ""} onPick={setSizeName} />
        <label class="row">
          <Tick checked={transparent} onTick={setTransparent} />
          No background
        </label>
      </div>
      <div class="row">
        <Button icon={Download} label="PNG" onClick={pictures("png")} />
        <Button icon={Download} label="SVG" onClick={pictures("svg")} />
        <p class="about">One for each, in a zip.</p>
      </div>
    </>
  );
}

function contentsOnOffer(): Partial<Record<PdfContent, string>> {
  const summary = store.preview.value?.summary;
  if (!summary?.has_keys) return { pack: "Puzzles" };
  if (summary.parts.some(({ name }) => name === "answers")) return { pack: "Puzzles", answers: "Answers" };
  return { pack: "Puzzles and answers", puzzles: "Puzzles only", answers: "Answers only" };
}

export function DownloadDialog({ title = "Download" }: { title?: string }): JSX.Element {
  const [content, setContent] = useState<PdfContent>("pack");
  const [chosen, setChosen] = useState<Chosen>({});
  const only = Object.entries(chosen).flatMap(([key, value]) => (value.trim() ? [`${key}=${value}`] : []));
  return (
    <Dialog title={title}>
      {hasCover.value && (
        <>
          <h3>The two files for the printer</h3>
          <div class="row">
            <Button icon={Download} label="Interior" onClick={() => downloadPdf("pack")} />
            <Button icon={Download} label="Cover" onClick={() => downloadPdf("cover")} />
          </div>
          <h3 class="ruled">Which pages</h3>
        </>
      )}
      <PartChooser chosen={chosen} onChoose={setChosen} />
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
          onClick={closeAnd(() => downloadPdf(content, only))}
        />
        <Button icon={Printer} label="Print" onClick={closeAnd(() => printPdf(content, only))} />
      </div>
      <PictureDownload only={only} />
      <h3 class="ruled">Figures, for other programs</h3>
      <div class="row">
        <Button icon={Download} label="Report" onClick={closeAnd(() => downloadReport(only))} />
        <p class="about">Seeds, sizes, levels and pages, as JSON.</p>
      </div>
    </Dialog>
  );
}
