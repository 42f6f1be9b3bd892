import { FolderOpen } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Outline } from "../../manifest/outline";
import { newProject } from "../../manifest/project";
import { asTyped } from "../../manifest/values";
import { store } from "../../store/store";
import { textInLink } from "../../work/link";
import type { Kept } from "../../work/records";
import { listKept, reopen } from "../../work/storage";
import { attempt, replaceProject, report, useAnswer } from "../common/actions";
import { FileButton } from "../common/controls";
import { closeDialog, Dialog } from "../common/Dialog";
import { openFiles } from "./intake";

export function openLink(address: string): void {
  try {
    replaceProject(newProject(textInLink(address)), "Opened from a link.");
  } catch (error) {
    report(error);
  }
}

function titleOf({ text }: Kept): string {
  return asTyped(new Outline(text).top.title ?? "") || "Untitled";
}

async function openKept(kept: Kept): Promise<void> {
  closeDialog();
  const reopened = await reopen(kept);
  if (reopened) replaceProject(reopened, `Opened ${titleOf(kept)}.`);
}

function KeptList({ title, of }: { title: string; of: Kept[] }): JSX.Element | null {
  if (of.length === 0) return null;
  return (
    <>
      <h3 class="ruled">{title}</h3>
      <div class="options" role="group" aria-label={title}>
        {of.map((kept) => (
          <button key={kept.id} onClick={() => attempt(() => openKept(kept))}>
            <bdi>{titleOf(kept)}</bdi>
            <span class="about">
              {kept.handout}{" "}
              {new Date(kept.savedAt).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" })}
            </span>
          </button>
        ))}
      </div>
    </>
  );
}

export function OpenDialog(): JSX.Element {
  const kept = useAnswer(listKept, []) ?? [];
  const [link, setLink] = useState("");
  const open = (files: File[]): void => {
    closeDialog();
    attempt(() => openFiles(files));
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    closeDialog();
    openLink(link);
  };
  return (
    <Dialog title="Open">
      <div class="row">
        <FileButton several onChosen={open}>
          <FolderOpen aria-hidden />
          Choose a file…
        </FileButton>
        <p class="about">A saved project, or a manifest and its files.</p>
      </div>
      <h3 class="ruled">
        <label for="shared-link">A link that someone shared</label>
      </h3>
      <form class="row" onSubmit={submit}>
        <input
          id="shared-link"
          type="text"
          required
          autocomplete="off"
          value={link}
          onInput={({ currentTarget }) => setLink(currentTarget.value)}
        />
        <button>Open link</button>
      </form>
      <KeptList
        title="Earlier work on this device"
        of={kept.filter(({ id, isOwn, handout }) => isOwn && !handout && id !== store.project.peek().id)}
      />
      <KeptList title="As it was printed, downloaded or shared" of={kept.filter(({ handout }) => handout)} />
    </Dialog>
  );
}
