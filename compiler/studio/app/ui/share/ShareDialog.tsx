import { Copy } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { store } from "../../store/store";
import { everyGroup, everyPupilName } from "../../work/classLists";
import { linkTo, shareable } from "../../work/link";
import { keepHandout } from "../../work/storage";
import { Button } from "../common/controls";
import { Dialog } from "../common/Dialog";

function Link({ pupilNames, groups }: { pupilNames: string[]; groups: string[] }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [said, say] = useState("");
  const { text, leftOut } = shareable(store.form.value, pupilNames, groups);
  const link = linkTo(text);
  useEffect(() => {
    if (link !== undefined) void keepHandout(store.project.peek(), "Shared", store.project.peek());
  }, [link]);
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
          onClick={() => void copy().catch(() => say("The link is selected. Copy it with Ctrl+C."))}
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
  const [names, setNames] = useState<[names: string[], groups: string[]] | Error>();
  useEffect(() => {
    const roster = store.rosterControl.peek();
    if (store.outline.peek().isReadable && roster)
      Promise.all([everyPupilName(roster), everyGroup(roster)]).then(setNames, setNames);
    else setNames(new Error("The manifest's text has a mistake. Mend that first."));
  }, []);
  return (
    <Dialog title="Share these settings">
      {Array.isArray(names) ? (
        <Link pupilNames={names[0]} groups={names[1]} />
      ) : (
        <p role="status">{names?.message ?? "Making the link…"}</p>
      )}
    </Dialog>
  );
}
