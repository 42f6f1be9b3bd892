// The manual's picture of the studio, for docs/pictures/make.
import { expect } from "@playwright/test";
import { join } from "node:path";
import { build } from "./support/programs";
import { test } from "./support/studio";

test.use({ viewport: { width: 1280, height: 760 } });

test("a term, with the solution showing", async ({ studio, page }) => {
  await studio.open();
  await studio.startFrom("A term");
  await studio.write((await studio.text()).replace(/seed: \d+/g, (_, at) => `seed: week-${at}`));
  await studio.press("Page 2");
  await studio.control("Solution").check();
  await studio.settled();
  await expect(page.locator(".thumbnails img").nth(4)).toBeVisible();
  await page.screenshot({ path: join(build, "studio.png") });
});
