import { test as base, expect, type Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "./programs";

export const singleFile = pathToFileURL(join(build, "mazepress.html")).href;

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
    const encoded = Object.entries(files).map(([name, content]) => [
      name,
      Buffer.from(content).toString("base64"),
    ]);
    await this.page.evaluate((entries) => {
      const dataTransfer = new DataTransfer();
      for (const [name, content] of entries)
        dataTransfer.items.add(
          new File([Uint8Array.from(atob(content), (letter) => letter.charCodeAt(0))], name),
        );
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }, encoded);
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

  async pasteClass(text: string) {
    await this.field("roster").locator(".class-list").click();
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
