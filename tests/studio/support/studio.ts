import { test as base, expect, type Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "./programs";

export const singleFile = pathToFileURL(join(build, "mazepress.html")).href;

/** As they can be handed to a page. */
export function encoded(files: Record<string, string | Uint8Array>) {
  return Object.entries(files).map(([name, content]) => [name, Buffer.from(content).toString("base64")]);
}

/** It runs in the page. */
export function dropOnPage(files: string[][]) {
  const dataTransfer = new DataTransfer();
  for (const [name, content] of files)
    dataTransfer.items.add(
      new File([Uint8Array.from(atob(content), (letter) => letter.charCodeAt(0))], name),
    );
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}

/** The studio, worked as a user would. */
export class Studio {
  constructor(readonly page: Page) {}

  get picture() {
    return this.page.locator(".stage img").first();
  }

  get troubles() {
    return this.page.locator(".troubles");
  }

  async open(address = singleFile) {
    await this.page.goto(address);
    await expect(this.picture).toBeVisible();
    await this.settled();
  }

  /** The compiler has had its say on the last change, and the page in view is drawn. */
  async settled() {
    await expect(this.page.locator(".stage")).toHaveAttribute("aria-busy", "false");
  }

  button(name: string | RegExp) {
    return this.page.getByRole("button", { name, exact: true });
  }

  control(label: string) {
    return this.page.getByLabel(label, { exact: true });
  }

  field(key: string) {
    return this.page.locator(`[data-key="${key}"]`);
  }

  async press(name: string | RegExp) {
    await this.button(name).click();
    await this.settled();
  }

  async choose(label: string, option: string) {
    await this.control(label).selectOption({ label: option });
    await this.settled();
  }

  async tab(name: string) {
    await this.page.getByRole("tab", { name }).click();
  }

  async startFrom(starter: string) {
    await this.button(starter).click();
    await expect(this.page.getByText(`Started afresh: ${starter.toLowerCase()}`)).toBeVisible();
    await this.press("Dismiss");
  }

  fact(name: string) {
    return this.page
      .locator(".details dl div", { has: this.page.getByText(name, { exact: true }) })
      .locator("dd");
  }

  /** Leaves the Settings tab showing, like write(). */
  async text() {
    await this.tab("Text");
    await expect(this.page.locator(".cm-line").first()).toBeVisible();
    const lines = await this.page.locator(".cm-line").allTextContents();
    await this.tab("Settings");
    return lines.join("\n");
  }

  async write(manifest: string) {
    await this.tab("Text");
    await this.page.getByRole("textbox", { name: "The manifest" }).click();
    await this.page.keyboard.press("Control+a");
    await this.page.keyboard.insertText(manifest);
    await this.tab("Settings");
    await this.settled();
  }

  async drop(files: Record<string, string | Uint8Array>) {
    await this.page.evaluate(dropOnPage, encoded(files));
  }

  /** Drops files and folders from the disk, as the system does. */
  async dropFromDisk(...files: string[]) {
    const browser = await this.page.context().newCDPSession(this.page);
    const data = { items: [], files, dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"] as const)
      await browser.send("Input.dispatchDragEvent", { type, x: 700, y: 400, data });
  }

  async chooseFromDisk(button: string, path: string) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.button(button).click()]);
    await chooser.setFiles(path);
  }

  /** The button of a scene in the picker. */
  scene(name: string) {
    return this.page.getByRole("group", { name: "Scenes" }).getByRole("button", { name, exact: true });
  }

  async openScenes() {
    await this.field("scene").locator(".opener").click();
  }

  /** The button of one level of a topic in the picker. */
  topic(title: string, level: number) {
    return this.page
      .getByRole("group", { name: title, exact: true })
      .getByRole("button", { name: `Level ${level}` });
  }

  async openTopics() {
    await this.field("quiz").locator(".opener").click();
    await expect(this.page.locator(".topic img").first()).toBeVisible();
  }

  async downloadFrom(button: string) {
    const [download] = await Promise.all([
      this.page.waitForEvent("download", { timeout: 60_000 }),
      this.button(button).click(),
    ]);
    return readFileSync(await download.path());
  }

  async pdf(content?: string) {
    await this.press("Download");
    if (content) await this.page.getByRole("radio", { name: content, exact: true }).check();
    return this.downloadFrom("Download PDF");
  }

  get pupils() {
    return this.page.getByRole("list", { name: "Pupils" }).getByRole("listitem");
  }

  async openClass() {
    await this.field("roster").locator(".opener").click();
    await expect(this.page.getByRole("dialog").getByRole("textbox")).toBeEditable();
  }

  async unfold() {
    await this.page
      .locator(".panel details")
      .evaluateAll((folds) => folds.forEach((fold) => fold.setAttribute("open", "")));
  }

  /** All that is in the browser's storage, files included, as text. */
  stored() {
    return this.page.evaluate(async () => {
      const resultOf = <Result>(request: IDBRequest<Result>) =>
        new Promise<Result>((resolve) => (request.onsuccess = () => resolve(request.result)));
      const textOf = async (value: unknown): Promise<string> => {
        if (value instanceof Blob || value instanceof ArrayBuffer) return new Blob([value]).text();
        if (typeof value !== "object" || value === null) return String(value);
        return (await Promise.all(Object.values(value).map(textOf))).join("\n");
      };
      const database = await resultOf(indexedDB.open("mazepress"));
      return textOf(await resultOf(database.transaction("projects").objectStore("projects").getAll()));
    });
  }

  /** Every change so far has reached the storage. */
  async kept() {
    await this.tab("Files");
    await expect(this.page.getByText("Your work is kept in this browser")).toBeVisible();
    await this.tab("Settings");
  }

  async reload() {
    await this.page.reload();
    await this.settled();
  }

  async forget() {
    await this.tab("Files");
    await this.press("Forget all work on this device…");
    await this.press("Forget everything");
    await expect(this.page.getByText("has forgotten")).toBeVisible();
  }

  async pasteClass(text: string) {
    await this.openClass();
    await this.page.getByRole("dialog").getByRole("textbox").fill(text);
    await this.settled();
  }
}

/** Every test also fails on an uncaught error, a breach of the page's policy, or a request to another origin. */
export const test = base.extend<{ studio: Studio }>({
  studio: async ({ page }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on(
      "console",
      (message) => message.text().includes("Content Security Policy") && faults.push(message.text()),
    );
    page.on(
      "request",
      (request) =>
        /^(file:|chrome(-extension)?:|blob:|data:|http:\/\/127\.0\.0\.1:)/.test(request.url()) ||
        faults.push(request.url()),
    );
    await use(new Studio(page));
    expect(faults).toEqual([]);
  },
});
