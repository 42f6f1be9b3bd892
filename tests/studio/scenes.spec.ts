// Choosing scenes, and the first screen that shows one.
import { expect, type Locator } from "@playwright/test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Outline } from "../../compiler/studio/app/manifest/outline";
import { digest, root } from "./support/programs";
import { saveAndBuild } from "./support/saved";
import { test, type Studio } from "./support/studio";

const orchard = readFileSync(join(root, "samples/scenes/orchard.yaml"));
const rocket = readFileSync(join(root, "samples/pictures/rocket.png"));

const settings = async (studio: Studio) => new Outline(await studio.text()).top;

/** The picture's pixels at a small size, as red, green, blue and alpha in turn. */
function pixelsOf(picture: Locator) {
  return picture.evaluate(async (image: HTMLImageElement) => {
    await image.decode();
    const brush = new OffscreenCanvas(150, 200).getContext("2d")!;
    brush.drawImage(image, 0, 0, 150, 200);
    return [...brush.getImageData(0, 0, 150, 200).data];
  });
}

/** The share of the picture that is not white, grey or black. */
async function colouredShare(picture: Locator) {
  const pixels = await pixelsOf(picture);
  const coloured = pixels.filter((red, at) => at % 4 === 0 && Math.abs(red - pixels[at + 2]) > 20);
  return coloured.length / (pixels.length / 4);
}

test.beforeEach(({ studio }) => studio.open());

test("it opens on a scene in colour, whose route can be shown, and one press gives a plain maze", async ({
  studio,
}) => {
  expect(await colouredShare(studio.picture)).toBeGreaterThan(0.5);
  const unsolved = await pixelsOf(studio.picture);
  await studio.control("Solution").check();
  await studio.settled();
  const changed = (await pixelsOf(studio.picture)).filter((level, at) => Math.abs(level - unsolved[at]) > 40);
  expect(changed.length / unsolved.length).toBeGreaterThan(0.005);
  await studio.control("Solution").uncheck();

  await expect(studio.button("Plain maze")).toBeInViewport({ ratio: 1 });
  await studio.startFrom("Plain maze");
  expect(await colouredShare(studio.picture)).toBe(0);
});

test("the entrance is set aside in a scene, and comes back without one", async ({ studio }) => {
  await studio.write("seed: s\nentrance: sides\n");
  await studio.openScenes();
  await studio.scene("Building site").click();
  await expect(studio.field("entrance")).toHaveCount(0);
  expect(await settings(studio)).toEqual({ seed: "s", scene: "building-site" });
  await studio.press("No scene");
  expect(await settings(studio)).toEqual({ seed: "s", scene: "no", entrance: "sides" });
});

test("miniatures are drawn as they come into view, are kept, and follow the theme and the ink", async ({
  studio,
  page,
}) => {
  const beach = studio.scene("Beach").locator("img");
  await studio.openScenes();
  expect(await colouredShare(beach)).toBeGreaterThan(0.3);
  await expect(studio.scene("Volcano").locator("img")).toHaveCount(0);
  await studio.scene("Volcano").scrollIntoViewIfNeeded();
  await expect(studio.scene("Volcano").locator("img")).toBeVisible();
  const withItsOwnCast = await beach.getAttribute("src");
  await studio.press("Done");

  await studio.openScenes();
  await expect(studio.scene("Volcano")).not.toBeInViewport();
  await expect(studio.scene("Volcano").locator("img")).toHaveCount(1);
  await page.keyboard.press("Escape");

  await studio.choose("Theme", "Dinosaurs");
  await studio.openScenes();
  expect(await beach.getAttribute("src")).not.toBe(withItsOwnCast);
  await page.keyboard.press("Escape");
  await studio.control("In colour").uncheck();
  await studio.openScenes();
  expect(await colouredShare(beach)).toBe(0);
});

test("several scenes are chosen by keyboard, and give the native bytes", async ({ studio, page }) => {
  await studio.control("Pages of mazes").fill("3");
  await studio.field("scene").locator(".opener").press("Enter");
  await expect(studio.scene("Burrow")).toBeFocused();
  for (const key of ["Shift+Tab", "Space", "Tab", "ArrowLeft", "Space", "End", "Enter"])
    await page.keyboard.press(key);
  await expect(page.getByRole("dialog")).toContainText("in turn: Burrow, Building site, Volcano.");
  const { x, y } = (await studio.scene("Volcano").boundingBox())!;
  await page.keyboard.press("ArrowUp");
  const above = (await page.locator(":focus").boundingBox())!;
  expect([above.x, above.y < y]).toEqual([x, true]);
  await page.keyboard.press("Escape");
  await expect(studio.button("Burrow, Building site, Volcano…")).toBeFocused();
  expect((await settings(studio)).scene).toEqual(["burrow", "building-site", "volcano"]);
  expect(digest(await studio.pdf())).toBe((await saveAndBuild(studio)).digests["mazes.pdf"]);

  await studio.openScenes();
  await studio.scene("A different one on each page").click();
  expect((await settings(studio)).scene).toBe("yes");
});

test("a dropped scene's file is used, and one with a mistake spoils only its own miniature", async ({
  studio,
}) => {
  await studio.drop({ "broken.yaml": "horizon: custard\n" });
  await expect(studio.troubles).toContainText("custard");
  await studio.drop({ "orchard.yaml": orchard });
  await expect(studio.button("orchard.yaml…")).toBeVisible();
  await expect(studio.troubles).toBeEmpty();
  await studio.openScenes();
  for (const name of ["No scene", "orchard.yaml", "Beach"])
    await expect(studio.scene(name).locator("img")).toBeVisible();
  await expect(studio.scene("broken.yaml").locator(".miniature svg")).toBeVisible();
  await studio.press("Done");

  await studio.drop({ "launch.yaml": "like: moon\nheroes: [rocket.png]\n", "rocket.png": rocket });
  await expect(studio.button("launch/launch.yaml…")).toBeVisible();
  expect(digest(await studio.pdf())).toBe((await saveAndBuild(studio)).digests["mazes.pdf"]);
});
