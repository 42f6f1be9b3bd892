import { defineConfig } from "@playwright/test";
import { execSync } from "node:child_process";

const program = (name: string) => execSync(`command -v ${name}`, { encoding: "utf8" }).trim();

export default defineConfig({
  outputDir: "../../build/studio-tests",
  globalSetup: "./support/installPackage.ts",
  reporter: "list",
  forbidOnly: true,
  fullyParallel: true,
  workers: "100%",
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 1366, height: 768 },
    locale: "en-GB",
    actionTimeout: 30_000,
    launchOptions: { executablePath: process.env.CHROMIUM ?? program("chromium") },
  },
  projects: [
    // The headless shell opens a page with less work, but it has no PDF viewer.
    {
      name: "tests",
      testMatch: "*.spec.ts",
      grepInvert: /@viewer/,
      use: { launchOptions: { executablePath: process.env.CHROMIUM ?? program("chromium-headless-shell") } },
    },
    { name: "viewer", testMatch: "*.spec.ts", grep: /@viewer/ },
    { name: "benchmark", testMatch: "benchmark.ts", fullyParallel: false },
    { name: "picture", testMatch: "picture.ts" },
  ],
});
