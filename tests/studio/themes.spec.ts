// Themes that are mixed, or made of the user's own pictures.
import { expect } from "@playwright/test";
import { strToU8, unzipSync, zipSync } from "fflate";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { digest, root, textOfPdf, writeFiles } from "./support/programs";
import { saveAndBuild } from "./support/saved";
import { serveSite } from "./support/site";
import { test } from "./support/studio";

const sample = (name: string) => readFileSync(join(root, "samples/pictures", name));
const clipArt = {
  "zoomer.png": sample("rocket.png"),
  "goals/big wobble.png": sample("planet.png"),
  "scenery/far/mound.svg": sample("burrow.svg"),
};
const litter = { ".DS_Store": strToU8("?"), "terms of use.txt": strToU8("Do not share.") };

/** Writes the files in a new folder, and gives its path. */
function folderOf(name: string, files: Record<string, string | Uint8Array>) {
  writeFiles(test.info().outputPath(name), files);
  return test.info().outputPath(name);
}

test("a dropped folder is the theme, is kept with its subfolders, and gives the native bytes", async ({
  studio,
  page,
}) => {
  await studio.open();
  // It has a built-in theme's name, which must not win.
  await studio.dropFromDisk(folderOf("space", { ...clipArt, ...litter }));
  await expect(page.getByText("Made a theme of space, with 3 pictures.")).toBeVisible();
  await expect(studio.control("Theme").locator(":checked")).toHaveText("space (your pictures)");
  const pdf = await studio.pdf();
  expect(textOfPdf(pdf)).toMatch(/zoomer/i);
  const { zip, digests } = await saveAndBuild(studio);
  expect(digests["mazes.pdf"]).toBe(digest(pdf));
  expect(Object.keys(unzipSync(zip)).sort()).toEqual(
    ["mazes.yaml", ...Object.keys(clipArt).map((path) => `space/${path}`)].sort(),
  );

  await studio.kept();
  await studio.reload();
  expect(digest(await studio.pdf())).toBe(digest(pdf));
  await studio.startFrom("Plain maze");
  await studio.drop({ "saved.zip": zip });
  await expect(page.getByText("Opened mazes.yaml")).toBeVisible();
  expect(digest(await studio.pdf())).toBe(digest(pdf));

  await studio.tab("Files");
  await expect(page.locator(".files > li:visible")).toHaveText([/mazes.yaml/, /space\/ 3 files/]);
  await studio.press("Remove space/");
  await expect(studio.troubles).toContainText("space/");
  await studio.dropFromDisk(test.info().outputPath("space"));
  await expect(studio.troubles).toBeEmpty();
});

test("a zip or a chosen folder is a theme too, and a newer copy replaces it", async ({ studio, page }) => {
  await studio.open();
  await studio.drop({ "pack.zip": zipSync({ ...clipArt, ...litter }) });
  await expect(studio.control("Theme")).toHaveValue("pack/");
  await studio.chooseFromDisk(
    "Use a folder of your pictures…",
    folderOf("pack", { "heroes/whizzer.png": sample("rocket.png") }),
  );
  await expect(page.getByText("The theme pack now has 1 picture.")).toBeVisible();
  expect(Object.keys(unzipSync(await studio.downloadFrom("Save")))).toEqual([
    "mazes.yaml",
    "pack/heroes/whizzer.png",
  ]);

  await studio.chooseFromDisk("Use a folder of your pictures…", folderOf("letters", litter));
  await expect(page.locator(".toast.error")).toContainText("letters has no PNG, JPEG or SVG pictures");
  await expect(studio.control("Theme")).toHaveValue("pack/");
});

test("themes are mixed by ticking them, and a folder joins them", async ({ studio, page }) => {
  const tick = (name: string) =>
    page.getByRole("group", { name: "Themes to mix" }).getByRole("checkbox", { name, exact: true });
  await studio.open();
  await studio.choose("Theme", "Several…");
  await tick("Sea").check();
  await tick("Pirates").check();
  await studio.drop({ "download.zip": zipSync({ ours: clipArt }) });
  await expect(tick("ours (your pictures)")).toBeChecked();
  expect(await studio.text()).toContain("theme: [pirates, sea, ours/]");
  for (const name of ["Sea", "Pirates", "ours (your pictures)"]) await tick(name).uncheck();
  expect(await studio.text()).toContain("theme: none");
});

test("a dropped folder with a manifest opens, and a link leaves its theme's folder out", async ({
  studio,
  page,
}) => {
  const files = { "m.yaml": "title: Mine\nseed: 1\ntheme: art\n", "art/zoomer.png": sample("rocket.png") };
  // Firefox and Safari have no handles, and read a dropped folder's entries.
  await page.addInitScript(() => Reflect.deleteProperty(DataTransferItem.prototype, "getAsFileSystemHandle"));
  await studio.open((await serveSite()).address);
  await studio.dropFromDisk(folderOf("project", files));
  await expect(studio.picture).toHaveAttribute("alt", "Page 1: Mine");
  await studio.press("Share");
  await expect(page.getByRole("dialog").locator("pre")).toHaveText("title: Mine\nseed: 1\n");
});
