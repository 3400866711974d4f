import { defineConfig } from "@playwright/test";

import { launchOptions } from "./support/launch.mjs";

export default defineConfig({
  testDir: "browser",
  outputDir: "../target/browser-tests",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: { launchOptions, viewport: { width: 1280, height: 860 } },
});
