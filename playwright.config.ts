import { defineConfig } from "@playwright/test";
import { chromiumOptions, lightChromiumOptions } from "./scripts/lib/browser.js";

export default defineConfig({
  testDir: "e2e",
  outputDir: ".cache/test-results",
  forbidOnly: Boolean(process.env.CI),
  globalSetup: "./test/globalSetup.ts",
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  use: {
    viewport: { width: 1440, height: 900 },
    locale: "en-US",
    // The build runs in another zone, so a time that slipped into the markup would not hydrate.
    timezoneId: "Asia/Seoul",
  },
  projects: [
    // Only the whole browser has a PDF viewer.
    { name: "full", grep: /@full/, use: { launchOptions: chromiumOptions() } },
    { name: "light", grepInvert: /@full/, use: { launchOptions: lightChromiumOptions() } },
  ],
});
