import { Download } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { PictureRequest } from "../engine/protocol";
import { attempt, downloadPictures } from "./actions";
import { Button } from "./buttons";
import { OneOf, Picker } from "./choosers";
import { closeDialog } from "./Dialog";

const sizes = [
  { value: "", label: "For a screen" },
  ...["300", "600"].map((value) => ({ value, label: `As printed, ${value} dpi` })),
];

export function PictureDownload({ only }: { only: string[] }): JSX.Element {
  const [of, setOf] = useState<PictureRequest["of"]>("pages");
  const [dpi, setDpi] = useState("");
  const [transparent, setTransparent] = useState(false);
  const pictures = (format: PictureRequest["format"]) => () => {
    closeDialog();
    attempt(() => downloadPictures({ format, of, transparent, ...(dpi && { dpi: Number(dpi) }) }, only));
  };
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
    </>
  );
}
