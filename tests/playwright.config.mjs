import { defineConfig } from "@playwright/test";

import { launchOptions } from "./support/launch.mjs";

// It needs the machine to itself.
const LIGHTHOUSE = "verify/lighthouse.spec.mjs";

export default defineConfig({
  projects: [
    { name: "test", testDir: "browser", grepInvert: /@slow/, timeout: 180_000, use: { actionTimeout: 60_000 } },
    { name: "verify", testMatch: ["verify/*.spec.mjs", "browser/{capture,every-route,links,worksheets}.spec.mjs"], testIgnore: LIGHTHOUSE, timeout: 2_400_000 },
    { name: "lighthouse", testMatch: LIGHTHOUSE, timeout: 600_000 },
  ],
  outputDir: "../target/browser-tests",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  expect: { timeout: 30_000 },
  reporter: "list",
  // Keeping the site for offline use would hide requests from the tests. Its own tests allow it.
  use: { launchOptions, viewport: { width: 1280, height: 860 }, serviceWorkers: "block" },
});
