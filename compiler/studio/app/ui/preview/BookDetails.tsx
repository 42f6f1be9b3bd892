// What a publisher watches beside the pages: the cover, the lock and the printer's checklist.
import { CircleCheck, CircleX, Lock, LockOpen } from "lucide-preact";
import type { LockRequest } from "mazepress:protocol";
import type { JSX } from "preact";
import { lockPathOf, withoutFile, type Project } from "../../manifest/project";
import { store } from "../../store/store";
import { relocked } from "../../work/outputs";
import { attempt, recordAndSay } from "../common/actions";
import { Button } from "../common/controls";
import { hasCover, pageCount, useDrawnPages } from "./pages";

/** Rewrites the lock, and says `done`. `edited` gives the project with another change of the same step. */
export function changeLock(change: LockRequest, done: string, edited?: () => Project): void {
  const before = store.project.peek();
  attempt(async () => {
    const next = await relocked(edited?.() ?? before, change);
    if (store.project.peek() !== before)
      throw new Error("The settings changed meanwhile, so the lock is as it was.");
    recordAndSay(next, done);
  });
}

/** The cover waits this long, so that the page in view is drawn first. */
const coverDelayMs = 100;

export function CoverView(): JSX.Element | null {
  const number = pageCount.value - 1;
  const [cover] = useDrawnPages(hasCover.value ? store.preview.value : undefined, [number], {
    delayMs: coverDelayMs,
  });
  if (!hasCover.value) return null;
  return (
    <section>
      <h2>The cover</h2>
      <button class="cover" aria-label="Show the cover" onClick={() => (store.chosenPage.value = number)}>
        {cover && <img src={cover.url} alt="" />}
      </button>
    </section>
  );
}

/** "Maze 3 is" or "Mazes 3 to 5 are". A class's mazes are scattered, so only the first is named. */
function theseAre(numbers: number[]): string {
  const [first = 0] = numbers;
  const last = first + numbers.length - 1;
  if (numbers.length === 1) return `Maze ${first} is`;
  return numbers.at(-1) === last
    ? `Mazes ${first} to ${last} are`
    : `Maze ${first} and ${numbers.length - 1} more are`;
}

function WhichAreGone({ readings }: { readings: number[][] }): JSX.Element {
  return (
    <>
      <p class="about">Which mazes of the approved proof did you take out?</p>
      {readings.map((forget) => (
        <Button
          key={forget[0]}
          icon={LockOpen}
          label={`${theseAre(forget)} gone`}
          onClick={() => changeLock({ forget }, "The other mazes stay as they were approved.")}
        />
      ))}
    </>
  );
}

export function Locking(): JSX.Element {
  const path = lockPathOf(store.project.value);
  const isLocked = store.project.value.files.has(path);
  const contradicted = store.verdict.value?.contradicted ?? [];
  const unlocked = store.preview.value?.summary.unlocked ?? 0;
  const isStale = store.preview.value?.summary.lock_is_stale ?? false;
  const unlock = (): void =>
    recordAndSay(withoutFile(store.project.value, path), "The lock is removed, so the mazes may change.");
  const maybeGone = store.verdict.value?.maybe_gone ?? [];
  if (maybeGone.length > 0) return <WhichAreGone readings={maybeGone} />;
  return (
    <>
      {contradicted.length > 0 ? (
        <Button
          icon={LockOpen}
          label={`Release ${contradicted.length === 1 ? "1 maze" : `${contradicted.length} mazes`}`}
          onClick={() => changeLock({ release: contradicted }, "Those mazes now follow the settings.")}
        />
      ) : (
        (!isLocked || unlocked > 0 || isStale) && (
          <Button
            icon={Lock}
            label={!isLocked ? "Lock the mazes" : unlocked > 0 ? `Lock ${unlocked} more` : "Lock again"}
            onClick={() =>
              changeLock({}, "The mazes are locked. Use Save to keep the lock with the project.")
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

export function Preflight(): JSX.Element | null {
  const { printer, findings = [] } = store.verdict.value ?? {};
  if (!printer) return null;
  return (
    <section>
      <h2>Checked for {printer}</h2>
      <ul class="preflight" aria-label="Preflight">
        {findings.map(({ subject, found, rule, met }, index) => (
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
