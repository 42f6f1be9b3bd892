import { Download, Printer } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { preview } from "../engine/previewer";
import type { PictureRequest } from "../engine/protocol";
import { project } from "../work/history";
import { download, makePictures, type PdfContent } from "../work/outputs";
import { attempt, downloadPdf, printPdf } from "./actions";
import { Button } from "./buttons";
import { Picker } from "./ClassTable";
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

const sizes = [
  { value: "", label: "For a screen" },
  ...["300", "600"].map((value) => ({ value, label: `As printed, ${value} dpi` })),
];

type Chosen = Record<string, string>;

const partLabels = { week: "Week", group: "Group", pupil: "Pupil", chapter: "Chapter" } as const;

/** Which of the pack's pages are wanted. */
function Parts({
  chosen,
  onChoose,
}: {
  chosen: Chosen;
  onChoose: (chosen: Chosen) => void;
}): JSX.Element | null {
  const summary = preview.value?.summary;
  if (!summary || summary.mazes === 1) return null;
  return (
    <div class="parts">
      {(Object.keys(partLabels) as (keyof typeof partLabels)[])
        .filter((key) => summary.choosable[key].length > 0)
        .map((key) => (
          <Picker
            key={key}
            label={partLabels[key]}
            choices={[{ value: "", label: "All" }, ...summary.choosable[key]]}
            value={chosen[key] ?? ""}
            onPick={(value) => onChoose({ ...chosen, [key]: value })}
          />
        ))}
      <label class="row">
        Mazes
        <input
          type="text"
          placeholder="All, or 3, 7-9"
          value={chosen.maze ?? ""}
          onInput={({ currentTarget }) => onChoose({ ...chosen, maze: currentTarget.value })}
        />
      </label>
    </div>
  );
}

export function DownloadDialog({ title = "Download" }: { title?: string }): JSX.Element {
  const [content, setContent] = useState<PdfContent>("pack");
  const [of, setOf] = useState<PictureRequest["of"]>("pages");
  const [dpi, setDpi] = useState("");
  const [transparent, setTransparent] = useState(false);
  const [chosen, setChosen] = useState<Chosen>({});
  const only = Object.entries(chosen).flatMap(([key, value]) => (value.trim() ? [`${key}=${value}`] : []));
  const closeAnd = (work: () => Promise<void>) => () => {
    closeDialog();
    attempt(work);
  };
  const pictures = (format: PictureRequest["format"]): (() => void) =>
    closeAnd(async () =>
      download(
        await makePictures(
          project.value,
          { format, of, transparent, ...(dpi && { dpi: Number(dpi) }) },
          only,
        ),
        `${fileStem.value}-${of}-${format}.zip`,
      ),
    );
  return (
    <Dialog title={title}>
      {preview.value?.summary.parts.some(({ name }) => name === "cover") && (
        <>
          <h3>The two files for the printer</h3>
          <div class="row">
            <Button icon={Download} label="Interior" onClick={() => attempt(() => downloadPdf("pack"))} />
            <Button icon={Download} label="Cover" onClick={() => attempt(() => downloadPdf("cover"))} />
          </div>
          <h3 class="ruled">Which pages</h3>
        </>
      )}
      <Parts chosen={chosen} onChoose={setChosen} />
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
        <Picker label="Picture size" choices={sizes} value={dpi} onPick={setDpi} />
        <label class="row">
          <input
            type="checkbox"
            checked={transparent}
            onChange={({ currentTarget }) => setTransparent(currentTarget.checked)}
          />
          No background
        </label>
      </div>
      <div class="row">
        <Button icon={Download} label="PNG" onClick={pictures("png")} />
        <Button icon={Download} label="SVG" onClick={pictures("svg")} />
        <p class="about">One for each, in a zip.</p>
      </div>
    </Dialog>
  );
}
