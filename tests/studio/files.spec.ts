// What goes into the studio and what comes out.
import { expect } from "@playwright/test";
import { strToU8, unzipSync, zipSync } from "fflate";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { digest, digestsIn, native, root, run, textOfPdf, writeFiles } from "./support/programs";
import { test } from "./support/studio";

const rocket = readFileSync(join(root, "samples/pictures/rocket.png"));

test.beforeEach(({ studio }) => studio.open());

test("a class is pasted from a spreadsheet, and its columns are chosen", async ({
  studio,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await studio.press("Add a class list…");
  await page.evaluate(() =>
    navigator.clipboard.writeText("Surname\tFirst name\tHouse\r\nQuill\tAda\tRed\r\nMoss\tZoë\tBlue\r\n"),
  );
  await page.keyboard.press("Control+v");
  const pupils = page.getByRole("list", { name: "Pupils" }).getByRole("listitem");
  await expect(pupils).toHaveText(["Ada Quill", "Zoë Moss"]);
  await page.getByRole("checkbox", { name: "Surname" }).click();
  await expect(pupils).toHaveText(["Ada", "Zoë"]);
  await page.getByRole("checkbox", { name: "House" }).click();
  await expect(pupils).toHaveText(["Ada Red", "Zoë Blue"]);
  await studio.press("Done");
  expect(textOfPdf(await studio.pdf())).toContain("Zoë Blue");

  await studio.press(/^2 pupils/);
  const text = page.getByRole("dialog").getByRole("textbox");
  await expect(text).toHaveValue(/Quill/);
  await text.press("Control+End");
  await page.keyboard.insertText("Fern\tCy\tRed");
  await expect(pupils).toHaveText(["Ada Red", "Zoë Blue", "Cy Red"]);
  await studio.press("Remove the list");
  await studio.press("Done");
  expect(Object.keys(unzipSync(await studio.downloadFrom("Save")))).toEqual(["mazes.yaml"]);
});

test("a workbook's sheet and an old export's encoding can be chosen", async ({ studio, page }) => {
  const folder = test.info().outputPath();
  const script =
    "import openpyxl as x; b = x.Workbook(); b.active.append(['Name']); b.active.append(['Ada']); s = b.create_sheet('3B'); s.append(['Name']); s.append(['Bo']); b.save('c.xlsx')";
  run(native, folder, `/usr/bin/python3 -c "${script}"`);
  const pupils = page.getByRole("list", { name: "Pupils" });
  await studio.drop({ "c.xlsx": readFileSync(join(folder, "c.xlsx")) });
  await expect(pupils).toHaveText("Ada");
  await page.getByLabel("Sheet of the workbook").selectOption("3B");
  await expect(pupils).toHaveText("Bo");

  await studio.drop({ "old.csv": Buffer.from("Name\r\nZoë\r\n", "latin1") });
  await studio.press("Replace it");
  await expect(page.getByRole("dialog")).toContainText("not valid UTF-8");
  await page.getByLabel("The file’s alphabet").selectOption("Western European");
  await expect(pupils).toHaveText("Zoë");
});

test("a saved project builds to the same bytes, and opens again", async ({ studio, page }) => {
  await studio.pasteClass("Ada\nليلى");
  await studio.press("Done");
  const dropped = {
    "Picture at the start": { "my rocket.png": rocket },
    "Font of titles": { "Serif.ttf": readFileSync(join(root, "build/wasm/sources/fonts/DejaVuSerif.ttf")) },
    "House style": { "school.yaml": "wall: 1mm\n" },
  };
  for (const [purpose, file] of Object.entries(dropped)) {
    await studio.drop(file);
    await page.getByRole("dialog").getByRole("button", { name: purpose }).click();
  }
  const pdf = await studio.pdf();
  const archive = await studio.downloadFrom("Save");
  const folder = test.info().outputPath();
  writeFiles(folder, { "p.zip": archive });
  const built = run(
    native,
    folder,
    "/usr/bin/python3 -m zipfile -e p.zip .; mazepress mazes.yaml --depfile -",
  );
  for (const name of ["class.csv", "rocket.png", "Serif.ttf", "school.yaml"])
    expect(built.stdout).toContain(name);
  expect(digestsIn(folder)["mazes.pdf"]).toBe(digest(pdf));

  await studio.startFrom("A term");
  await studio.press("Open");
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    studio.button("Choose a file…").click(),
  ]);
  await chooser.setFiles(join(folder, "p.zip"));
  await expect(page.getByText("Opened mazes.yaml")).toBeVisible();
  expect(digest(await studio.pdf())).toBe(digest(pdf));
});

test("the keys come apart, and the pictures are those of export", async ({ studio, page }) => {
  const manifest = "title: Two\nseed: 5\nmazes: 2\ngrid: easy\n";
  await studio.write(manifest);
  const folder = test.info().outputPath();
  writeFiles(folder, { "m.yaml": manifest });
  run(
    native,
    folder,
    "mazepress m.yaml --set answers=separate; mazepress export m.yaml -o svg --format svg --pages; mazepress export m.yaml -o png --format png --solution",
  );
  expect(digest(await studio.pdf("Puzzles only"))).toBe(digestsIn(folder)["m.pdf"]);
  expect(digest(await studio.pdf("Answers only"))).toBe(digestsIn(folder)["m-answers.pdf"]);
  for (const [format, of] of [
    ["svg", "Whole pages"],
    ["png", "Solved mazes"],
  ]) {
    await studio.press("Download");
    await page.getByRole("radio", { name: of, exact: true }).check();
    const pictures = Object.entries(unzipSync(await studio.downloadFrom(format.toUpperCase())));
    expect(Object.fromEntries(pictures.map(([name, bytes]) => [name, digest(bytes)]))).toEqual(
      digestsIn(join(folder, format)),
    );
  }
});

test(
  "Print hands the PDF itself to the browser's viewer, or else downloads it",
  { tag: "@viewer" },
  async ({ studio, page }) => {
    await page.evaluate(() =>
      Object.defineProperty(navigator, "pdfViewerEnabled", { value: false, configurable: true }),
    );
    expect(textOfPdf(await studio.downloadFrom("Print"))).toContain("Find the way");

    await page.evaluate(() => {
      Object.defineProperty(navigator, "pdfViewerEnabled", { value: true });
      const addressOf = URL.createObjectURL;
      const blobs = new Map();
      URL.createObjectURL = (blob) => {
        const address = addressOf(blob);
        blobs.set(address, blob);
        return address;
      };
      Object.assign(window, { inFrame: () => blobs.get(document.querySelector("iframe")?.src).text() });
    });
    await studio.button("Print").click();
    await expect(page.locator(".toast")).toContainText("print dialog");
    // A headless browser has no print dialog to see.
    expect(await page.evaluate("inFrame()")).toMatch(/^%PDF[^]*\/N\s*\/Print/);
  },
);

test("a manifest from Notepad opens, and its missing picture is put where it is wanted", async ({
  studio,
}) => {
  await studio.drop({
    "old.yml": Buffer.from("\ufefftitle: Zoë\r\nstart_image: art/rocket.png\r\n", "utf16le"),
  });
  await studio.button("Open it as the manifest").click();
  await expect(studio.troubles).toContainText("art/rocket.png");
  await studio.drop({ "rocket.png": rocket });
  await expect(studio.picture).toHaveAttribute("alt", "Page 1: Zoë");
});

test("two files of one name are both kept, and an export's roles stay beside it", async ({
  studio,
  page,
}) => {
  for (const label of ["start", "finish"]) {
    const [chooser] = await Promise.all([
      page.waitForEvent("filechooser"),
      studio.button(`Choose a file for Picture at the ${label}`).click(),
    ]);
    await chooser.setFiles({ name: "a.png", mimeType: "image/png", buffer: rocket });
  }
  await expect(studio.control("Picture at the finish")).toHaveValue("a-2.png");
  await studio.drop({
    "users.csv": "sourcedId,username,givenName,familyName\n1,a,Ada,Quill\n2,t,Tam,Moss\n",
    "roles.csv": "userSourcedId,role\n1,student\n2,teacher\n",
  });
  await expect(page.getByRole("list", { name: "Pupils" })).toHaveText("Ada Quill");
});

test("a zipped folder opens at its manifest", async ({ studio }) => {
  const files = {
    "t/style.yaml": "paper: a5",
    "t/packs/m.yaml": "title: Zipped\ngrid: easy\ntemplate: ../style.yaml",
    "__MACOSX/t/._a.yaml": "\0",
  };
  await studio.drop({
    "t.zip": zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)]))),
  });
  await expect(studio.picture).toHaveAttribute("alt", "Page 1: Zipped");
  await expect(studio.control("Paper")).toHaveValue("a5");
});

test("a bad file is named, and loses nothing", async ({ studio, page }) => {
  await studio.control("Title").fill("Mine");
  const huge = zipSync({ "m.yaml": new Uint8Array(1e6) }, { level: 0 });
  new DataView(huge.buffer).setUint32(Buffer.from(huge).lastIndexOf("PK\x01\x02") + 24, 4e8, true);
  const refusals: [string, string | Uint8Array, string][] = [
    ["a.zip", "nonsense", "a.zip is damaged"],
    ["b.zip", zipSync({ "../m.yaml": strToU8("title: A") }), "outside the project's folder"],
    ["c.zip", zipSync({ "a.txt": strToU8("A") }), "no manifest"],
    ["d.zip", huge, "past the limit"],
    ["e.docx", "PK", "cannot use e.docx"],
  ];
  for (const [name, content, message] of refusals) {
    await studio.drop({ [name]: content });
    await expect(page.locator(".toast")).toContainText(message);
  }
  await expect(studio.control("Title")).toHaveValue("Mine");
});
