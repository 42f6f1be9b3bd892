import { expect } from "@playwright/test";
import { test, type Studio } from "./support/studio";

/** It takes minutes, and little memory at first. */
async function beginLongWork(studio: Studio) {
  await studio.write("title: Long\ngrid: 40x40\npaper: a3\nalgorithm: wilson\n");
  await studio.control("Pages of mazes").fill("100000");
  await expect(studio.page.locator(".progress")).toContainText("of 100,000");
}

test("long work shows its progress, leaves the preview usable, and can be cancelled", async ({ studio }) => {
  await studio.open();
  await beginLongWork(studio);
  await studio.button("Next page").click();
  await expect(studio.picture).toHaveAttribute("alt", "Page 2: the answers to Long");
  await studio.press("Cancel");
  await expect(studio.troubles).toContainText("cancelled");

  await studio.button("Print").click();
  await expect(studio.page.locator(".progress")).toContainText("Making the file");
  await studio.press("Cancel");
  await expect.poll(() => studio.page.workers().length).toBeLessThanOrEqual(2);
});

test("a newer edit supersedes it", async ({ studio }) => {
  await studio.open();
  await beginLongWork(studio);
  await studio.control("Pages of mazes").fill("3");
  await expect(studio.fact("Mazes")).toHaveText("3");
});

test("running out of memory loses no work", async ({ studio, page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "deviceMemory", { value: 0.25 }));
  await studio.open();
  await studio.write("title: Vast\ngrid: 1000x1000\npaper: a0\nmin_cell: 0.5\n");
  await expect(studio.troubles).toContainText("not enough memory");
  await expect(studio.picture).toHaveAttribute("alt", "Page 1: Find the way");
  await studio.choose("Size", "Small");
  await expect(studio.picture).toHaveAttribute("alt", "Page 1: Vast");
});
