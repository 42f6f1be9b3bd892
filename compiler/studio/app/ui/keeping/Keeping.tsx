// What the page says and asks about the work that it keeps on the device.
import { effect } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { lockPathOf } from "../../manifest/project";
import { hasTags, withNamesForTags } from "../../manifest/pupils";
import { beginWith } from "../../store/history";
import { isStorageShared, store } from "../../store/store";
import { everyPupilName } from "../../work/classLists";
import { forgetAll, onForgetting } from "../../work/device";
import { format } from "../../work/records";
import { allowClassLists, listKept, refuseClassLists } from "../../work/storage";
import { attempt, useAnswer } from "../common/actions";
import { closeDialog, Dialog } from "../common/Dialog";
import { Notice } from "../common/Messages";
import { projectFrom } from "../common/Starters";

export function startAfreshOnForgetting(): void {
  onForgetting(() => {
    closeDialog();
    beginWith(projectFrom(store.starters.peek()[0]));
    store.toast.value = { text: "This device has forgotten all of your work." };
  });
}

/** When a class list that was not kept is added again, its pupils get back the mazes that were replaced for them. */
export function restoreWithheldPupils(): void {
  effect(() => {
    const current = store.project.value;
    const roster = store.rosterControl.peek();
    if (!roster || !hasTags(current.text)) return;
    everyPupilName(roster).then(
      (names) => {
        const text = withNamesForTags(current.text, names);
        if (store.project.peek() === current && text !== current.text)
          store.project.value = { ...current, text };
      },
      // The compiler says which list is still missing.
      () => undefined,
    );
  });
}

function Question(): JSX.Element {
  useEffect(() => {
    const askFirst = (event: Event): void => event.preventDefault();
    addEventListener("beforeunload", askFirst);
    return () => removeEventListener("beforeunload", askFirst);
  }, []);
  return (
    <>
      <Notice severity="warning">
        Keep the class list after this page closes? Other web pages saved on this device may be able to read
        it.
      </Notice>
      <div class="row">
        <button onClick={() => attempt(() => allowClassLists(store.project.peek()))}>Keep class lists</button>
        <button onClick={() => (store.declinedFor.value = store.project.peek().id)}>Not now</button>
      </div>
    </>
  );
}

/** Asks whether to keep a class list that is being left out, and names those that a reopened project lacks. */
export function ClassListsNotKept(): JSX.Element {
  const current = store.project.value;
  const wanted = [...(store.verdict.value?.missing ?? []), lockPathOf(current)];
  const lacking = current.withheld?.filter((path) => !current.files.has(path) && wanted.includes(path)) ?? [];
  const asks =
    store.isWithholding.value && !store.storageTrouble.value && store.declinedFor.value !== current.id;
  return (
    <div class="not-kept" role="status">
      {lacking.length > 0 && (
        <Notice severity="warning">
          Pupils’ names were not kept on this device. To have the same mazes, add again: {lacking.join(", ")}.
        </Notice>
      )}
      {asks && <Question />}
    </div>
  );
}

async function forget(): Promise<void> {
  closeDialog();
  if (!(await forgetAll()))
    throw new Error("The browser would not open its storage. Clear this page’s data in its settings.");
}

function ForgetDialog(): JSX.Element {
  return (
    <Dialog title="Forget all work on this device?">
      <p>
        This removes every project that the studio keeps here or has open in any tab, with its class lists and
        pictures. It cannot be undone. Files that you saved or downloaded stay.
      </p>
      <div class="actions">
        <button autofocus onClick={closeDialog}>
          Keep it
        </button>
        <button class="danger" onClick={() => attempt(forget)}>
          Forget everything
        </button>
      </div>
    </Dialog>
  );
}

function ClassListChoice(): JSX.Element {
  const records = useAnswer(listKept, [store.keepsClassLists.value, store.isSaving.value]);
  const hasOlderWork = records?.some((kept) => kept.format < format);
  const choose = (change: typeof allowClassLists) => () => attempt(() => change(store.project.peek()));
  return (
    <>
      <p>
        {store.keepsClassLists.value
          ? "Class lists are kept too."
          : "Class lists are left out unless you say so."}{" "}
        Other web pages saved on this device may be able to read what is kept.
      </p>
      {!store.keepsClassLists.value && (
        <button onClick={choose(allowClassLists)}>Keep class lists on this device</button>
      )}
      {(store.keepsClassLists.value || hasOlderWork) && (
        <button onClick={choose(refuseClassLists)}>Remove class lists from all kept work</button>
      )}
    </>
  );
}

function stateOfKeeping(): string {
  if (store.storageTrouble.value) return "Your work cannot be kept here, so use Save.";
  if (store.isSaving.value) return "Keeping your work…";
  return isStorageShared
    ? "Your work is kept in this browser."
    : "Your work is kept in this browser, class lists included.";
}

export function OnThisDevice(): JSX.Element {
  return (
    <section class="device">
      <h2>On this device</h2>
      <p>Nothing is uploaded. {stateOfKeeping()}</p>
      {!store.isLasting.value && (
        <p class="about">The browser may clear it if you stay away, so use Save for what matters.</p>
      )}
      {isStorageShared && <ClassListChoice />}
      <button onClick={() => (store.dialog.value = <ForgetDialog />)}>Forget all work on this device…</button>
    </section>
  );
}
