import { rmSync } from "node:fs";
import path from "node:path";
import { chromium, type Page } from "playwright-core";
import { findChromium } from "@/lib/platform/chromium";
import { open } from "../e2e/page-checks";
import { temporaryFolder } from "../support/folders";
import { median, type Figure } from "../support/measure";
import { startServer } from "../support/server";

const ROUNDS = 5;
const TARGET_SECONDS = 3;

// As text, since tsx adds helpers to a function that the page does not have.
const OPEN_FIRST_LIST = `new Promise((resolve) => {
  const timer = setInterval(() => {
    if (location.hash === "#/") document.querySelector("main a")?.click();
    else if (document.querySelector("tbody a")) resolve(clearInterval(timer));
  }, 10);
  setTimeout(() => resolve("no rows"), 30000);
})`;

/** From the click on "Generate app" until the preview, opened at its first list, shows rows. */
async function secondsToPreview(page: Page, appsUrl: string, document: string): Promise<number> {
  await open(page, appsUrl);
  await page.getByLabel("OpenAPI document").setInputFiles(document);
  const began = performance.now();
  await page.getByRole("button", { name: "Generate app" }).click();
  // Locators look at lengthening intervals, which would be counted too.
  const frame = await page.waitForEvent("framenavigated", (found) => found.url().includes("/api/previews/"));
  if (await frame.evaluate(OPEN_FIRST_LIST)) throw new Error(`The preview shows no rows at ${frame.url()}`);
  return (performance.now() - began) / 1000;
}

export default async function preview(samples?: string): Promise<Figure[]> {
  const document = samples ? path.join(samples, "openapi", "petclinic.yaml") : "public/examples/openapi.yaml";
  const dataDir = temporaryFolder();
  const server = await startServer(dataDir);
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    await page.goto(server.signInUrl);
    await page.waitForURL(/\/p\//);
    const appsUrl = `${page.url()}/apps`;
    const times: number[] = [];
    for (let round = 0; round <= ROUNDS; round++) times.push(await secondsToPreview(page, appsUrl, document));
    const [first = 0, ...later] = times;
    const name = `${path.basename(document)}, from upload to rows in the preview`;
    return [
      [`${name}, on a new server`, first] as const,
      [`${name}, median of the next ${ROUNDS}`, median(later)] as const,
    ].map(([label, seconds]) => ({
      name: label,
      value: `${seconds.toFixed(2)} s`,
      target: `at most ${TARGET_SECONDS} s`,
      met: seconds <= TARGET_SECONDS,
    }));
  } finally {
    await browser.close();
    await server.stop();
    rmSync(dataDir, { recursive: true });
  }
}
