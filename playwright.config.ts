import { defineConfig } from "@playwright/test";
import { findChromium } from "./lib/platform/chromium";

if (process.argv.includes("--project=pair")) process.env.E2E_DEPLOYMENT = "pair";

export default defineConfig({
  projects: [
    { name: "e2e", testDir: "tests/e2e" },
    // The same tests on two apps, two workers and S3. The launcher's own are about one machine.
    { name: "pair", testDir: "tests/e2e", testIgnore: /(launcher|generated-app)\.spec/ },
    // It needs the npm registry and a few minutes, so `npm test` leaves it to `npm run test:package`.
    { name: "package", testDir: "tests/package", timeout: 900_000 },
  ],
  globalSetup: "./tests/e2e/server-setup.ts",
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    actionTimeout: 30_000,
    screenshot: "only-on-failure",
    launchOptions: { executablePath: findChromium(), args: ["--disable-quic"] },
  },
});
