// The studio's figures in docs/performance.md. Each time ends at the first frame after the page's picture has loaded.
import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { native, packaged, root, run } from "./support/programs";
import { singleFile, test } from "./support/studio";

declare global {
  interface Window {
    edited: number;
    painted: number[];
  }
}

function watch(page: Page) {
  return page.addInitScript(() => {
    window.painted = [];
    addEventListener("input", () => (window.edited = performance.now()), true);
    const loaded = ({ target }: Event) => {
      if ((target as Element).matches?.(".stage img"))
        requestAnimationFrame(() => setTimeout(() => window.painted.push(performance.now())));
    };
    document.addEventListener("load", loaded, true);
  });
}

async function timeOf(page: Page, action: () => Promise<unknown>) {
  await page.evaluate(() => (window.painted = []));
  await action();
  await page.waitForFunction(() => window.painted.length > 0, undefined, { polling: 200 });
  return page.evaluate(() => window.painted[0] - (window.edited ?? 0));
}

function report(what: string, times: number[]) {
  const sorted = times.map(Math.round).sort((one, other) => one - other);
  console.log(
    `${what}: ${sorted[sorted.length >> 1]} ms (${sorted[0]} to ${sorted.at(-1)}, ${sorted.length} runs)`,
  );
}

test("opening, editing and a book", async ({ studio, page, playwright, launchOptions }) => {
  const openings = [];
  for (let turn = 0; turn < 7; turn++) {
    const browser = await playwright.chromium.launch(launchOptions);
    const fresh = await browser.newPage();
    await watch(fresh);
    // Until Chromium has finished its own start.
    await fresh.waitForTimeout(4000);
    openings.push(await timeOf(fresh, () => fresh.goto(singleFile)));
    await browser.close();
  }
  report("the first preview", openings);

  await watch(page);
  await studio.open();
  const edits = async (label: string, runs: number) => {
    const times = [];
    for (let turn = 0; turn < runs; turn++) {
      await page.waitForTimeout(700);
      times.push(await timeOf(page, () => studio.control(label).first().fill(`Run ${turn}`)));
    }
    return times;
  };
  report("a worksheet, after an edit", await edits("Title", 21));

  for (const book of [
    "tests/benchmark/plain-book.yaml",
    "samples/childrens-book.yaml",
    "samples/pocket-book.yaml",
    "tests/benchmark/slow-book.yaml",
  ]) {
    await studio.write(readFileSync(`${root}/${book}`, "utf8"));
    await studio.settled();
    report(`${book}, after an edit to its title`, await edits("Title", 7));
  }
});

test("the command, under Node and natively", () => {
  for (const [where, program] of Object.entries({ "under Node": packaged(), natively: native })) {
    for (const mazes of [1, 1000]) {
      const times = Array.from({ length: 5 }, () => {
        const started = performance.now();
        expect(run(program, test.info().outputPath(), `mazepress --set mazes=${mazes} -o a.pdf`).status).toBe(
          0,
        );
        return performance.now() - started;
      });
      report(`a pack of ${mazes}, ${where}`, times);
    }
  }
});
