// What a publisher watches beside the pages: the cover, the lock and the printer's checklist.
import { CircleCheck, CircleX, Lock, LockOpen } from "lucide-preact";
import type { JSX } from "preact";
import { preview, verdict } from "../engine/previewer";
import { project, record } from "../work/history";
import { lockPathOf, relocked } from "../work/lock";
import { withoutFile, type Project } from "../work/project";
import { attempt } from "./actions";
import { Button } from "./buttons";
import { hasCover, pageCount, useDrawnPages } from "./pages";
import { chosenPage, toast } from "./state";

/** `edited` is the project with another change, where that is part of the same step. */
export function changeLock(release: number[], done: string, edited?: () => Project): void {
  const before = project.peek();
  attempt(async () => {
    const next = await relocked(edited?.() ?? before, release);
    if (project.peek() !== before)
      throw new Error("The settings changed meanwhile, so the lock is as it was.");
    record(next);
    toast.value = { text: done, canUndo: true };
  });
}

export function CoverView(): JSX.Element | null {
  const number = pageCount.value - 1;
  const [cover] = useDrawnPages(hasCover.value ? preview.value : undefined, [number], false, 100);
  if (!hasCover.value) return null;
  return (
    <section>
      <h2>The cover</h2>
      <button class="cover" aria-label="Show the cover" onClick={() => (chosenPage.value = number)}>
        {cover && <img src={cover.url} alt="" />}
      </button>
    </section>
  );
}

export function Locking(): JSX.Element {
  const path = lockPathOf(project.value);
  const isLocked = project.value.files.has(path);
  const contradicted = verdict.value?.contradicted ?? [];
  const unlocked = preview.value?.summary.unlocked ?? 0;
  const unlock = (): void => {
    record(withoutFile(project.value, path));
    toast.value = { text: "The lock is removed, so the mazes may change.", canUndo: true };
  };
  return (
    <>
      {contradicted.length > 0 ? (
        <Button
          icon={LockOpen}
          label={`Release ${contradicted.length === 1 ? "1 maze" : `${contradicted.length} mazes`}`}
          onClick={() => changeLock(contradicted, "Those mazes now follow the settings.")}
        />
      ) : (
        (!isLocked || unlocked > 0) && (
          <Button
            icon={Lock}
            label={isLocked ? `Lock ${unlocked} more` : "Lock the mazes"}
            onClick={() =>
              changeLock([], "The mazes are locked. Use Save to keep the lock with the project.")
            }
          />
        )
      )}
      <p class="about">
        {isLocked ? "Locked mazes stay the same through edits. " : "Keeps them through later edits."}
        {isLocked && (
          <button class="link" onClick={unlock}>
            Remove the lock
          </button>
        )}
      </p>
    </>
  );
}

export function Checklist(): JSX.Element | null {
  const preflight = verdict.value?.preflight;
  if (!preflight) return null;
  return (
    <section>
      <h2>Checked for {preflight.printer}</h2>
      <ul class="preflight" aria-label="Preflight">
        {preflight.findings.map(({ subject, found, rule, met }, index) => (
          <li key={index} class={met ? "" : "unmet"}>
            {met ? (
              <CircleCheck role="img" aria-label="Passed" />
            ) : (
              <CircleX role="img" aria-label="Failed" />
            )}
            <span>
              <b>{subject}</b>: {found} {rule && <small>{rule}</small>}
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}
