// A publisher's whole job: the cover, own pages, the lock, the checklist and the two files.
import { expect } from "@playwright/test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Outline } from "../../compiler/studio/app/manifest/outline";
import { digest, digestsIn, native, run, textOfPdf, writeFiles } from "./support/programs";
import { saveAndBuild } from "./support/saved";
import { test } from "./support/studio";

const book =
  "template: book\ntitle: Proof\nprinter: ingramspark\npaper: 6x9in\nseed: p\ndifficulty: 3 to 4\n" +
  "cover: {spine: 0.08in}\nsheets:\n  - {chapter: One, mazes: 10}\n  - {chapter: Two, theme: sea, mazes: 10}\n";

test.beforeEach(async ({ studio }) => {
  await studio.open();
  await studio.write(book);
});

test("a book with a dropped PDF and a QR code gives the native two files", async ({ studio, page }) => {
  await studio.write(`author: Us\nfront_matter: [copyright]\n${book}`);
  const folder = test.info().outputPath();
  run(native, folder, "mazepress --set title=Foreword --set paper=6x9in --set answers=none -o about.pdf");
  await studio.drop({ "about.pdf": readFileSync(join(folder, "about.pdf")) });
  await page.getByRole("dialog").getByRole("button", { name: "Pages at the front" }).click();
  await studio.unfold();
  await studio.control("Text on the back").fill("Twenty mazes.\nNo batteries.");
  await studio.press("Add a page");
  await studio.control("Address for a QR code").fill("https://example.com");
  await studio.settled();
  await expect(studio.troubles).toBeEmpty();
  await expect(studio.button("Show the cover").locator("img")).toBeVisible();
  await studio.press("Show the cover");
  await expect(studio.picture).toHaveAttribute("alt", "The cover");

  writeFiles(folder, { "m.yaml": await studio.text() });
  await studio.press("Download");
  const files = {
    interior: await studio.downloadFrom("Interior"),
    cover: await studio.downloadFrom("Cover"),
  };
  expect(textOfPdf(files.interior)).toMatch(/Foreword.*A page of my own.*example\.com/s);
  expect(textOfPdf(files.cover)).toContain("No batteries.");
  run(native, folder, "mazepress m.yaml");
  expect(digestsIn(folder)).toMatchObject({
    "m.pdf": digest(files.interior),
    "m-cover.pdf": digest(files.cover),
  });
});

test("a cover with a scene takes its layout, badges and series from controls, and gives the native bytes", async ({
  studio,
}) => {
  await studio.write("title: Roar\nseed: r\ntheme: dinosaurs\nscene: yes\nmazes: 2\ncover: yes\n");
  await studio.unfold();
  await studio.choose("Design of the front", "Porthole");
  await studio.control("Name of the series").fill("Safari");
  await studio.control("Number in the series").fill("7");
  await studio.choose("Badges on the front", "Your own…");
  await studio.control("Badges on the front, with commas between").pressSequentially("{mazes} mazes, Wow");
  await studio.settled();
  await studio.press("Download");
  const cover = await studio.downloadFrom("Cover");
  await studio.press("Close");
  expect(digest(cover)).toBe((await saveAndBuild(studio)).digests["mazes-cover.pdf"]);
  const fields = async () => new Outline(await studio.text()).top.cover;
  const others = { layout: "porthole", series: "Safari", volume: "7" };
  expect(await fields()).toEqual({ ...others, badges: ["{mazes} mazes", "Wow"] });
  for (const [option, badges] of [
    ["None", { badges: "no" }],
    ["Automatic", {}],
  ] as const) {
    await studio.unfold();
    await studio.choose("Badges on the front", option);
    expect(await fields()).toEqual({ ...others, ...badges });
  }
});

test("both files come when they are asked for at once, and one that fails is named", async ({
  studio,
  page,
}) => {
  const downloads: string[] = [];
  page.on("download", (download) => downloads.push(download.suggestedFilename()));
  const pressAtOnce = (...names: string[]) =>
    page.locator("dialog button").evaluateAll((buttons: HTMLElement[], wanted) => {
      for (const name of wanted) buttons.find(({ textContent }) => textContent === name)!.click();
    }, names);
  await studio.press("Download");
  await pressAtOnce("Interior", "Cover");
  await expect(page.locator(".toast")).toContainText("Proof.pdf and Proof-cover.pdf are in your downloads");
  await expect.poll(() => downloads).toEqual(["Proof.pdf", "Proof-cover.pdf"]);

  await page.getByRole("dialog").getByLabel("Sheets").fill("99");
  await pressAtOnce("Download PDF", "Cover");
  await expect(page.locator(".toast.error")).toHaveText(
    /Proof-sheet-99\.pdf was not made.*Proof-cover\.pdf is in/,
  );
});

test("the cover's blurb outlasts turning it off, and a reload", async ({ studio }) => {
  await studio.unfold();
  await studio.control("Text on the back").fill("Twenty mazes.");
  const before = await studio.text();
  await studio.unfold();
  await studio.control("Cover").uncheck();
  await expect(studio.button("Show the cover")).toBeHidden();
  await studio.kept();
  await studio.reload();
  await studio.unfold();
  await studio.control("Cover").check();
  await expect(studio.control("Text on the back")).toHaveValue("Twenty mazes.");
  expect(await studio.text()).toBe(before);
});

test("the report is the command line's", async ({ studio }) => {
  const folder = test.info().outputPath();
  writeFiles(folder, { "mazes.yaml": book });
  run(native, folder, "mazepress mazes.yaml --report m.json");
  await studio.press("Download");
  expect((await studio.downloadFrom("Report")).toString()).toBe(readFileSync(join(folder, "m.json"), "utf8"));
});

test("the pager counts the pages that the printer counts", async ({ studio, page }) => {
  const folder = test.info().outputPath();
  writeFiles(folder, { "m.yaml": book });
  const { pages } = JSON.parse(run(native, folder, "mazepress check m.yaml --json").stdout);
  await expect(page.locator(".pager")).toHaveText(`of ${pages}`);
  await studio.press("Show the cover");
  await expect(page.locator(".pager")).toHaveText("cover");
});

test("the checklist shows what passes and what fails", async ({ studio, page }) => {
  const finding = (subject: string) =>
    page.getByRole("list", { name: "Preflight" }).locator("li", { hasText: subject });
  await expect(finding("cover's colour")).toContainText("CMYK");
  await expect(finding("page count").getByRole("img")).toHaveAccessibleName("Passed");
  await studio.write(book.replaceAll("mazes: 10", "mazes: 2"));
  await expect(finding("page count").getByRole("img")).toHaveAccessibleName("Failed");
});

test("locked mazes stay through an edit, until they are released or turned down", async ({ studio }) => {
  await studio.press("Page 3");
  const seedAndGrid = async () => [
    await studio.fact("Seed").innerText(),
    await studio.fact("Grid").innerText(),
  ];
  const approved = await seedAndGrid();
  await studio.button("Lock the mazes").click();
  await expect(studio.button("Release this maze")).toBeVisible();
  await studio.write(book.replace("6x9in", "8.5x8.5in"));
  expect(await seedAndGrid()).toEqual(approved);

  await studio.button("New maze").click();
  await expect(studio.button("Lock 1 more")).toBeVisible();
  await studio.settled();
  expect(await seedAndGrid()).not.toEqual(approved);

  await studio.write((await studio.text()).replace("chapter: One,", "chapter: One, shape: hex,"));
  await expect(studio.troubles).toContainText("Mazes 1,3-10 are locked");
  await studio.button("Release 9 mazes").click();
  await expect(studio.fact("Grid")).toContainText("hex");
  await expect(studio.button("Lock 10 more")).toBeVisible();
});

test("where it is unclear which locked chapter is gone, a button says which", async ({ studio, page }) => {
  const parts = (...numbers: number[]) =>
    `seed: p\ngrid: easy\nsheets:\n${numbers.map((number) => `  - {chapter: Part ${number}, mazes: 2}\n`).join("")}`;
  const seeds = async () => {
    await studio.press("Download");
    const { mazes } = JSON.parse((await studio.downloadFrom("Report")).toString());
    return mazes.map(({ seed }: { seed: string }) => seed);
  };
  await studio.write(parts(1, 2, 3));
  const approved = await seeds();
  await studio.button("Lock the mazes").click();
  await expect(studio.button("Remove the lock")).toBeVisible();

  await studio.write(parts(1, 2));
  await expect(studio.troubles).toContainText("Say which mazes are gone");
  await expect(studio.button("Mazes 5 to 6 are gone")).toBeVisible();
  await page.screenshot({ path: test.info().outputPath("gone.png") });
  await studio.button("Mazes 3 to 4 are gone").click();
  await expect(studio.troubles).toBeEmpty();
  expect(await seeds()).toEqual(approved.toSpliced(2, 2));
});

for (const [size, flag] of [
  ["As printed, 300 dpi", ""],
  ["Small, for a screen", "--cell-px 12"],
]) {
  test(`pictures are "${size}", each with its key`, async ({ studio, page }) => {
    await studio.write("seed: 5\nmazes: 2\ngrid: easy\n");
    await studio.press("Download");
    await page.getByRole("radio", { name: "Mazes and solved mazes" }).check();
    await page.getByRole("dialog").getByLabel("Picture size").selectOption({ label: size });
    await page.getByLabel("No background").check();
    const folder = test.info().outputPath();
    writeFiles(folder, { "p.zip": await studio.downloadFrom("PNG") });
    run(
      native,
      folder,
      `/usr/bin/python3 -m zipfile -e p.zip studio; mazepress export --set seed=5 --set mazes=2 --set grid=easy --format png --both --transparent ${flag} -o native`,
    );
    expect(Object.keys(digestsIn(join(folder, "native")))).toContain("maze-002-key.png");
    expect(digestsIn(join(folder, "studio"))).toEqual(digestsIn(join(folder, "native")));
  });
}

test("a link keeps own pages apart from sheets, and leaves out those that name a file", async ({
  studio,
  page,
}) => {
  await studio.write(
    "cover: {picture: secret.png}\nsheets: [{page: secret.pdf}, {page: progress}, {mazes: 2}]",
  );
  await studio.press("Share");
  await expect(page.getByRole("dialog").locator("pre")).toHaveText(
    "sheets:\n  - page: progress\n  - mazes: 2\n",
  );
});
