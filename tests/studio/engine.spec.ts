// What the page leaves to the engine.
import { expect, type Page } from "@playwright/test";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { browserHints } from "../../compiler/studio/app/manifest/messages";
import { native, root, run } from "./support/programs";
import { test } from "./support/studio";

/** From now on, the page's calls for the picture library reach the engine with these changes. */
function changeLibraryCalls(page: Page, changes: object) {
  return page.evaluate((changed) => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message, transfer) {
      post.call(this, message.name === "library" ? { ...message, ...changed } : message, transfer);
    };
  }, changes);
}

for (const [what, changes, words] of [
  ["an unknown call", { name: "gallery" }, "the engine has no call named gallery"],
  ["a request that lacks a member", { request: { word: "cat" } }, "'language' not found"],
] as const) {
  test(`${what} is an error`, async ({ studio, page }) => {
    await studio.open();
    await changeLibraryCalls(page, changes);
    await studio.press("Browse the library for Picture at the start");
    await expect(page.locator(".toast.error")).toContainText(words);
  });
}

test("a nearer template wins, and a rival sets an inherited value aside", async ({ studio, page }) => {
  await studio.open();
  await studio.drop({
    "m.yaml": "template: [far.yaml, near.yaml]\nseed: s\nsheets: [{title: A}, {title: B, grid: easy}]\n",
    "far.yaml": "paper: a3\ncell: 9mm\npages: 2\n",
    "near.yaml": "paper: a5\nage: 7\n",
  });
  await expect(page.getByText("Opened m.yaml")).toBeVisible();
  await studio.settled();
  const shown = (key: string) => studio.field(key).locator("input").first();
  await expect(studio.control("Paper")).toHaveValue("a5");
  await expect(studio.field("cell")).not.toContainText("From the house style");
  await page.getByRole("radio", { name: "A", exact: true }).check();
  await expect(shown("age")).toHaveAttribute("placeholder", "7");
  await expect(shown("pages")).toHaveAttribute("placeholder", "2");
  await page.getByRole("radio", { name: "B", exact: true }).check();
  await expect(shown("age")).toHaveAttribute("placeholder", "");
  await expect(studio.field("age")).not.toContainText("From the house style");
});

test("a sheet's own activity sets aside the pack's", async ({ studio, page }) => {
  await studio.open();
  await studio.write("version: 2\npuzzle: keys\nsheets: [{title: A}, {title: B, trail: {words: [cat]}}]\n");
  await page.getByRole("radio", { name: "A", exact: true }).check();
  await expect(studio.field("puzzle")).toContainText("As the whole pack");
  await page.getByRole("radio", { name: "B", exact: true }).check();
  await expect(studio.field("puzzle")).not.toContainText("As the whole pack");
});

test("the app names no activity", () => {
  const { definitions } = JSON.parse(run(native, ".", "mazepress schema").stdout);
  const { replaces, input } = definitions.puzzle["x-control"];
  const names = [...replaces, ...input.choices.map(({ value }: { value: string }) => value)];
  const named = new RegExp(`"(${names.filter((name) => name !== "maze").join("|")})"`);
  expect('key === "quiz"').toMatch(named);
  const app = join(root, "compiler/studio/app");
  for (const file of readdirSync(app, { recursive: true, encoding: "utf8" }))
    if (/\.tsx?$/.test(file)) expect(readFileSync(join(app, file), "utf8"), file).not.toMatch(named);
});

test("each message that the app rewords is in the catalogue", () => {
  const codes = readFileSync(join(root, "templates/messages/en.txt"), "utf8").match(/^[a-z-]+(?=[(:])/gm);
  expect(codes).toEqual(expect.arrayContaining(Object.keys(browserHints)));
});

test("a key in a message becomes its label, and what the user typed does not", async ({ studio }) => {
  await studio.open();
  await studio.write("seed: s\nmargin: paper\n");
  await expect(studio.field("margin")).toContainText(/“Margin” .* not 'paper'/);
});

test("a choice of pages that matches nothing is explained without the command line", async ({
  studio,
  page,
}) => {
  await studio.open();
  await studio.write("seed: s\nmazes: 2\n");
  await studio.press("Download");
  await page.getByRole("dialog").getByRole("textbox", { name: "Mazes" }).fill("9");
  await studio.press("Download PDF");
  await expect(page.locator(".toast.error")).toContainText("to mend first: there is no maze '9'");
});
