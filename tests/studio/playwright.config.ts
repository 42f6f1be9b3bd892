import { defineConfig } from "@playwright/test";
import { execSync } from "node:child_process";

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
    launchOptions: {
      executablePath: process.env.CHROMIUM ?? execSync("command -v chromium", { encoding: "utf8" }).trim(),
    },
  },
  projects: [
    { name: "tests", testMatch: "*.spec.ts" },
    { name: "benchmark", testMatch: "benchmark.ts", fullyParallel: false },
    { name: "picture", testMatch: "picture.ts" },
  ],
});
