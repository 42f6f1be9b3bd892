// Artworks and textures, chosen with the form alone.
import { expect } from "@playwright/test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Outline } from "../../compiler/studio/app/manifest/outline";
import { digest, native, root, run } from "./support/programs";
import { saveAndBuild } from "./support/saved";
import { test, type Studio } from "./support/studio";

const settings = async (studio: Studio) => new Outline(await studio.text()).top;

async function expectNativeBytes(studio: Studio) {
  expect(digest(await studio.pdf())).toBe((await saveAndBuild(studio)).digests["mazes.pdf"]);
}

test.beforeEach(async ({ studio }) => {
  await studio.open();
  await studio.startFrom("Plain maze");
});

test("an artwork gets a texture and a background, and gives the native bytes", async ({ studio, page }) => {
  await expect(studio.field("background")).toHaveCount(0);
  await studio.press("Browse the library for Artwork");
  await page.getByRole("dialog").getByRole("textbox").fill("fox");
  await studio.press("fox");
  await studio.choose("Texture", "Mixed");
  await studio.choose("Maze round the artwork", "Rays");
  expect(await settings(studio)).toMatchObject({ artwork: "fox", texture: "mixed", background: "rays" });
  await expectNativeBytes(studio);
});

test("every texture lies as it does in the native program", async ({ studio }) => {
  const { definitions } = JSON.parse(run(native, ".", "mazepress schema").stdout);
  const names = new Set(
    JSON.stringify(definitions.texture)
      .match(/(?<="enum":\[)[^\]]+/)![0]
      .match(/\w+/g),
  );
  expect(names.size).toBeGreaterThan(16);
  await studio.write(
    `version: 2\nseed: s\ncell: 9\nmazes: ${3 * names.size}\ntexture: [${[...names].join(", ")}]\n`,
  );
  await expectNativeBytes(studio);
});

test("the user's JPEG, PNG and SVG are reduced just as the native program reduces them", async ({
  studio,
  page,
}) => {
  const names = ["leaf.jpg", "rocket.png", "burrow.svg"];
  for (const name of names) {
    await studio.drop({ [name]: readFileSync(join(root, "samples/pictures", name)) });
    await page.getByRole("dialog").getByRole("button", { name: "Artwork", exact: true }).click();
    expect((await settings(studio)).artwork).toBe(name);
  }
  await studio.write(
    `version: 2\nseed: s\nmazes: 6\ndifficulty: 3 to 6\nartwork: [${names.join(", ")}]\n` +
      "texture: [contours, penrose, wind, stars, spiral, woodgrain]\n",
  );
  await expectNativeBytes(studio);
});
