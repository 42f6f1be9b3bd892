// What is kept on the device, and what is forgotten.
import { expect } from "@playwright/test";
import { digest } from "./support/programs";
import { serveSite } from "./support/site";
import { Studio, test } from "./support/studio";

const names = /Quill|Moss/;

async function addClass(studio: Studio) {
  await studio.pasteClass("Ada Quill\nBo Moss");
  await studio.press("Done");
}

test("on a site, work is kept with its class list until it is forgotten", async ({ studio, page }) => {
  await page.addInitScript(
    () => (navigator.storage.persist = async () => Boolean((document.title = "asked"))),
  );
  await studio.open((await serveSite()).address);
  await addClass(studio);
  await studio.control("Title").fill("Kept");
  await studio.kept();
  await expect(page).toHaveTitle("asked");
  await expect(studio.button("Keep class lists")).toBeHidden();
  await studio.reload();
  await expect(studio.fact("Pupil")).toHaveText("Ada Quill");

  await studio.startFrom("A term");
  await studio.kept();
  await studio.reload();
  await expect(studio.control("Title")).toHaveValue("Our term");
  await studio.press("Open");
  await studio.press(/^Kept/);
  await expect(studio.fact("Pupil")).toHaveText("Ada Quill");

  await studio.forget();
  await expect(studio.picture).toHaveAttribute("alt", "Page 1: Find the way");
  await expect(studio.button("Undo")).toBeDisabled();
  expect(await studio.stored()).toMatch(/^\d+-\d+$/);
});

const handouts: Record<string, [label: string, handOut: (studio: Studio) => Promise<unknown>]> = {
  downloaded: ["Downloaded", (studio) => studio.pdf()],
  saved: ["Downloaded", (studio) => studio.downloadFrom("Save")],
  printed: [
    "Printed",
    async (studio) => {
      await studio.page.evaluate(() => Object.defineProperty(navigator, "pdfViewerEnabled", { value: true }));
      await studio.press("Print");
      await expect(studio.page.locator(".toast")).toContainText("print dialog");
    },
  ],
  shared: [
    "Shared",
    async (studio) => {
      await studio.press("Share");
      await expect.poll(() => studio.stored()).toContain("Shared");
    },
  ],
};

for (const [how, [label, handOut]] of Object.entries(handouts)) {
  const tag = how === "printed" ? ["@viewer"] : [];
  test(
    `the opening maze is kept once it is ${how}, through a reload and a new seed`,
    { tag },
    async ({ studio, page }) => {
      await studio.open();
      const seed = await studio.fact("Seed").innerText();
      await handOut(studio);
      await studio.reload();
      await expect(studio.fact("Seed")).toHaveText(seed);

      // The second time, it is the copy that is opened and changed.
      for (let time = 0; time < 2; time++) {
        await studio.press("New seed");
        await expect(studio.fact("Seed")).not.toHaveText(seed);
        await studio.press("Open");
        await page.getByRole("button", { name: label }).click();
        await expect(studio.fact("Seed")).toHaveText(seed);
      }
    },
  );
}

test("two tabs do not write over each other", async ({ studio, context }) => {
  await studio.open();
  await studio.control("Title").fill("Shared");
  await expect.poll(() => studio.stored()).toContain("Shared");
  const second = new Studio(await context.newPage());
  await second.open();
  await second.control("Instructions").fill("From the second");
  await expect.poll(() => studio.stored()).toContain("From the second");
  await studio.control("Instructions").fill("From the first");
  await expect.poll(() => studio.stored()).toContain("From the first");
  expect(await studio.stored()).toContain("From the second");
});

for (const state of ["awake", "asleep"]) {
  test(`a second tab that is ${state} forgets too`, async ({ studio, context }) => {
    await studio.open();
    await addClass(studio);
    await studio.press("Keep class lists");
    await expect.poll(() => studio.stored()).toMatch(names);
    const second = new Studio(await context.newPage());
    if (state === "asleep")
      await second.page.addInitScript(() =>
        Object.defineProperty(BroadcastChannel.prototype, "onmessage", { set() {} }),
      );
    await second.open();
    await second.control("Title").fill("For Quill");
    await second.kept();

    await studio.forget();
    if (state === "asleep") await second.control("Instructions").fill("An edit");
    await expect(second.button("Add a class list…")).toBeVisible();
    await expect(second.button("Undo")).toBeDisabled();
    await second.control("Title").fill("Afterwards");
    await expect.poll(() => studio.stored()).toContain("Afterwards");
    expect(await studio.stored()).not.toMatch(names);
    await expect(second.page.locator("#studio")).not.toContainText(names);
  });
}

test("from disk, no list is kept unasked, and adding it again gives the same mazes", async ({
  studio,
  page,
}) => {
  await studio.open();
  await addClass(studio);
  await studio.press("New maze");
  const pdf = await studio.pdf();
  await studio.kept();
  expect(await studio.stored()).toContain("reroll");
  expect(await studio.stored()).not.toMatch(names);

  const warned = page.waitForEvent("dialog").then((dialog) => dialog.accept().then(() => dialog.type()));
  await studio.reload();
  expect(await warned).toBe("beforeunload");
  await expect(page.locator(".not-kept")).toContainText("add again: class.csv");
  await expect(studio.picture).toBeHidden();
  await addClass(studio);
  await expect(studio.fact("Pupil")).toHaveText("Ada Quill");
  expect(digest(await studio.pdf())).toBe(digest(pdf));
  await studio.press("Not now");
  await expect(page.locator(".not-kept")).toBeEmpty();
  expect(await studio.stored()).not.toMatch(names);
});

test("from disk, lists in the text, in a house style and unused ones are left out too", async ({
  studio,
  page,
}) => {
  await studio.open();
  await studio.drop({
    "m.yaml": "template: s.yaml\nsheets:\n  - roster:\n      - Ada Quill\n  - table: weeks.csv\n",
    "s.yaml": "roster: [Bo Moss]\n",
    "old.csv": "Name\nCy Quill\n",
    "weeks.csv": "Week,Words\n1,otter\n",
  });
  await expect(page.getByText("Opened m.yaml")).toBeVisible();
  await studio.kept();
  expect(await studio.stored()).toContain("otter");
  expect(await studio.stored()).not.toMatch(names);
});

test("from disk, earlier work has its list for as long as the tab is open", async ({ studio }) => {
  await studio.open();
  await addClass(studio);
  await studio.startFrom("Puzzle mix");
  await studio.press("Open");
  await studio.press(/^Find the way/);
  await expect(studio.fact("Pupil")).toHaveText("Ada Quill");
  expect(await studio.stored()).not.toMatch(names);
});

test("from disk, lists are kept once the user says so, until that is taken back", async ({
  studio,
  page,
}) => {
  await studio.open();
  await addClass(studio);
  await studio.pdf();
  await studio.press("Keep class lists");
  await expect(page.locator(".not-kept")).toBeEmpty();
  await studio.press("New seed");
  await studio.kept();
  await studio.reload();
  await expect(studio.fact("Pupil")).toHaveText("Ada Quill");
  await studio.press("Open");
  await page.getByRole("button", { name: "Downloaded" }).click();
  await studio.settled();
  await expect(studio.troubles).toBeEmpty();

  await studio.tab("Files");
  await studio.press("Remove class lists from all kept work");
  await expect(studio.button("Keep class lists")).toBeVisible();
  expect(await studio.stored()).toContain("Downloaded");
  expect(await studio.stored()).not.toMatch(names);
  await expect(studio.fact("Pupil")).toHaveText("Ada Quill");
});

for (const [error, words] of [
  ["QuotaExceededError", "storage is full"],
  ["SecurityError", "does not allow storage"],
]) {
  test(`it says when ${words}, and goes on`, async ({ studio, page }) => {
    await page.addInitScript((name) => {
      const refuse = () => {
        throw new DOMException("", name);
      };
      if (name === "SecurityError") indexedDB.open = refuse;
      else IDBObjectStore.prototype.put = refuse;
    }, error);
    await studio.open();
    await studio.control("Title").fill("Mine");
    await expect(studio.troubles).toContainText(words);
    await expect(studio.picture).toHaveAttribute("alt", "Page 1: Mine");
  });
}
