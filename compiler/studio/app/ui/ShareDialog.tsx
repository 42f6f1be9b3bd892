import { Copy } from "lucide-preact";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { preview } from "../engine/previewer";
import { linkTo, shareable } from "../work/link";
import { Button } from "./buttons";
import { Dialog } from "./Dialog";
import { form, isPreviewCurrent } from "./state";

function Link({ pupilWords }: { pupilWords: string[] }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [said, say] = useState("");
  const { text, leftOut } = shareable(form.value, pupilWords);
  const link = linkTo(text);
  if (link === undefined) return <p>There are too many settings for a link. Use Save, and send that file.</p>;
  const copy = async (): Promise<void> => {
    field.current?.select();
    await navigator.clipboard.writeText(link);
    say("Copied.");
  };
  return (
    <>
      <p>The link holds the settings, and no class list, file or comment.</p>
      <div class="row">
        <input
          ref={field}
          type="text"
          readOnly
          aria-label="The link"
          value={link}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        <Button
          icon={Copy}
          class="primary"
          label="Copy"
          onClick={() => copy().catch(() => say("The link is selected. Copy it with Ctrl+C."))}
        />
      </div>
      <p class="about" role="status">
        {said}
      </p>
      {location.protocol === "file:" && (
        <p>To use it, choose Open in any copy of the studio and paste it there.</p>
      )}
      {leftOut.length > 0 && <p>Left out, as they name a pupil or a file: {leftOut.join(", ")}.</p>}
      <details>
        <summary>All that the link holds</summary>
        <pre tabIndex={0}>{text}</pre>
      </details>
    </>
  );
}

export function ShareDialog(): JSX.Element {
  const summary = isPreviewCurrent.value ? preview.value?.summary : undefined;
  return (
    <Dialog title="Share these settings">
      {summary ? (
        <Link pupilWords={summary.pupilWords} />
      ) : (
        <p>
          A link can be made once the preview is up to date, as that is how pupils’ names are found and kept
          out of it.
        </p>
      )}
    </Dialog>
  );
}
