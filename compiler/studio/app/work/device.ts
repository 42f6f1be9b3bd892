// What every tab shares: the turn to use the storage, the choice about class lists, and forgetting.
import { newId } from "../manifest/project";
import { isStorageShared, store } from "../store/store";
import { eraseAll, readDevice, type Era } from "./records";

const otherTabs = new BroadcastChannel("mazepress");
const forgetters: (() => void)[] = [];
let era: Era;
let queue: Promise<unknown> = guarded(async () => {
  ({ era } = await readDevice());
});
/** How often this tab has forgotten. */
let forgettings = 0;

async function guarded<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
  try {
    return await work();
  } catch (error) {
    store.storageTrouble.value =
      error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "forbidden";
    return undefined;
  }
}

function enqueue<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
  const done = queue.then(() => guarded(work));
  queue = done;
  return done;
}

/** Forgets all that this tab holds, if `next` is a new era. */
function enter(next: Era): void {
  if (next === undefined || next === era) return;
  era = next;
  forgettings++;
  store.keepsClassLists.value = !isStorageShared;
  for (const forget of forgetters) forget();
}

/** Reads what other tabs have stored, as a tab that slept has missed what they said. */
async function catchUp(): Promise<void> {
  const device = await readDevice();
  enter(device.era);
  store.keepsClassLists.value = !isStorageShared || device.allowsClassLists;
}

/** Does the work after all earlier work. Gives undefined if the storage fails, or is forgotten before its turn. */
export function inTurn<Result>(work: (era: Era) => Promise<Result>): Promise<Result | undefined> {
  const askedAfter = forgettings;
  return enqueue(async () => {
    await catchUp();
    return forgettings === askedAfter ? work(era) : undefined;
  });
}

/** `forget` is called whenever this tab or another forgets everything. */
export function onForgetting(forget: () => void): void {
  forgetters.push(forget);
}

/** Gives false if the browser would not erase its storage. The tabs forget what they hold all the same. */
export async function forgetAll(): Promise<boolean> {
  const next = newId();
  const isErased = await enqueue(async () => {
    try {
      await eraseAll(next);
      return true;
    } finally {
      otherTabs.postMessage(next);
      enter(next);
    }
  });
  return isErased ?? false;
}

otherTabs.onmessage = ({ data }: MessageEvent<string>) => {
  queue = queue.then(() => enter(data));
};
for (const type of ["focus", "pageshow", "visibilitychange"])
  addEventListener(type, () => void enqueue(catchUp));
