// What the first release of the studio saved, stored and shared, as it wrote them.
import { expect } from "@playwright/test";
import { unzipSync } from "fflate";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./support/programs";
import { singleFile, test, type Studio } from "./support/studio";

const folder = join(root, "tests/release/studio-1");
const archive = readFileSync(join(folder, "project.zip"));

async function expectWhole(studio: Studio) {
  await expect(studio.fact("Pupil")).toHaveText("Ada Quill");
  await expect(studio.fact("Route")).toHaveText("33 cells");
  await expect(studio.troubles).toBeEmpty();
  expect(unzipSync(await studio.downloadFrom("Save"))).toEqual(unzipSync(archive));
}

/** The file has the store's entries, with each Blob as `{base64}`. */
async function openStoredWork(studio: Studio) {
  await studio.open();
  await studio.page.evaluate(
    async (json) => {
      const entries: [string, unknown][] = JSON.parse(json, (_, value) =>
        value?.base64
          ? new Blob([Uint8Array.from(atob(value.base64), (letter) => letter.charCodeAt(0))])
          : value,
      );
      const opening = indexedDB.open("mazepress");
      await new Promise((opened) => (opening.onsuccess = opened));
      const store = opening.result.transaction("projects", "readwrite").objectStore("projects");
      for (const [key, value] of entries) store.put(value, key);
      await new Promise((written) => (store.transaction.oncomplete = written));
    },
    readFileSync(join(folder, "storage.json"), "utf8"),
  );
  await studio.reload();
}

test("its zip opens whole", async ({ studio }) => {
  await studio.open();
  await studio.drop({ "project.zip": archive });
  await expectWhole(studio);
});

test("its stored work opens whole, and stays whole in today's format", async ({ studio, page }) => {
  await openStoredWork(studio);
  await expectWhole(studio);
  await studio.press("Keep class lists");
  await expect(page.locator(".not-kept")).toBeEmpty();
  await studio.reload();
  await expectWhole(studio);
});

test("its stored class list is not lost to an edit, and goes when the user says so", async ({
  studio,
  page,
}) => {
  await openStoredWork(studio);
  await studio.control("Title").fill("Edited");
  await studio.press("Not now");
  await studio.kept();
  await studio.reload();
  await studio.press("Open");
  await page.getByRole("button", { name: "Spring" }).click();
  await expectWhole(studio);

  await studio.tab("Files");
  await studio.press("Remove class lists from all kept work");
  await expect.poll(() => studio.stored()).not.toMatch(/quill/i);
  expect(await studio.stored()).toContain("Spring");
});

test("its link opens whole", async ({ studio }) => {
  await studio.open(
    singleFile.replace("mazepress.html", readFileSync(join(folder, "link.txt"), "utf8").trim()),
  );
  expect(await studio.text()).toBe(readFileSync(join(folder, "link.yaml"), "utf8"));
  await expect(studio.fact("Pupil")).toHaveText("Pupil One");
});

test("keys that have since been retired still open, and go into a link", async ({ studio, page }) => {
  const retired = ["unique_within: pack", "mix_keys: no", "age_sets_level: no", "trail_choices: no"];
  await studio.open();
  await studio.write(`version: 2\ntitle: Old\nseed: s\nage: 6\nroster: [Ada]\n${retired.join("\n")}\n`);
  await expect(studio.picture).toHaveAttribute("alt", "Page 1: Old");
  await studio.press("Share");
  for (const line of retired) await expect(page.getByRole("dialog").locator("pre")).toContainText(line);
});
