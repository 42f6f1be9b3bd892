// Lessons on a topic, and the user's own region, without YAML.
import { expect } from "@playwright/test";
import { digest, digestsIn, native, run, textOfPdf, writeFiles } from "./support/programs";
import { test } from "./support/studio";

test("a topic is chosen by age from its picture, and gives the native bytes", async ({ studio }) => {
  await studio.open();
  await studio.openTopics();
  await studio.control("Age").selectOption("5");
  await expect(studio.topic("Adding fractions", 2)).toBeHidden();
  await studio.control("Age").selectOption("10");
  await studio.control("Search the topics").fill("fraction");
  await expect(studio.topic("Area", 1)).toBeHidden();
  await studio.topic("Adding fractions", 2).click();
  await expect(studio.field("quiz").locator(".opener")).toHaveText("Adding fractions…");
  await studio.choose("Level of the topic", "Level 1: The same denominator.");
  await expect(studio.troubles).toBeEmpty();

  const manifest = await studio.text();
  expect(manifest).toMatch(/topic: add-fractions,\s+level: 1/);
  const folder = test.info().outputPath();
  writeFiles(folder, { "m.yaml": manifest });
  run(native, folder, "mazepress m.yaml");
  expect(digest(await studio.pdf())).toBe(digestsIn(folder)["m.pdf"]);
});

test("topics are mixed, take the place of other questions, and can be removed", async ({ studio }) => {
  await studio.open();
  await studio.write("version: 2\nseed: s\nquiz: {times: 7}\n");
  await studio.openTopics();
  await studio.control("Mix several topics on a page, at one level").check();
  await studio.topic("Area", 1).click();
  await studio.topic("Perimeter", 2).click();
  await studio.press("Done");
  await expect(studio.troubles).toBeEmpty();
  expect(await studio.text()).toMatch(/quiz: \{ ?topic: \[ ?area, perimeter ?\], level: 2 ?\}/);
  await studio.press("Remove: Topic");
  expect(await studio.text()).not.toContain("quiz");
});

test("the paper that a region gives is shown", async ({ studio }) => {
  await studio.open();
  await studio.write("version: 2\nseed: s\nlanguage: de-AT\n");
  await expect(studio.control("Paper")).toHaveValue("a4");
});

test.describe("in Mexico", () => {
  test.use({ locale: "es-MX" });

  test("the studio starts in Spanish on Letter paper", async ({ studio }) => {
    await studio.open();
    await expect(studio.control("Language and region")).toHaveValue("es-MX");
    await expect(studio.control("Paper")).toHaveValue("letter");
    expect(textOfPdf(await studio.pdf())).toContain("Nombre");
  });
});
