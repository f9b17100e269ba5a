import { readdirSync } from "node:fs";
import path from "node:path";
import { chromium } from "playwright-core";
import type { UiModel } from "../../lib/factory/model/schema";
import { findChromium } from "../../lib/platform/chromium";
import { buildApp, generateApp, LOOPBACK_ONLY, serveApp, unformattedFiles } from "../support/generated-app";
import { serveOnLoopback } from "../support/loopback";
import type { Figure } from "../support/measure";
import { openApiSamples } from "./generated-apps/samples";

const MOST_FIRST_PAGE_BYTES = 250_000;
/** Apps of this many pages also have their first page weighed. */
const LARGE_APP = 500;

function countFormatted(project: string) {
  const isGenerated = (name: string) => /^(pages|forms|options|api)[\\/]/.test(name);
  const total = readdirSync(path.join(project, "src"), { recursive: true, encoding: "utf8" }).filter(
    isGenerated,
  ).length;
  return { total, different: unformattedFiles(project).filter(isGenerated).length };
}

/** The gzipped script that a new browser fetches for the overview, and for the list page with the most filters. */
async function weighFirstPages(name: string, project: string, model: UiModel): Promise<Figure[]> {
  const [busiest] = model.resources
    .filter((resource) => resource.pages.list && resource.scope.length === 0)
    .toSorted((a, b) => (b.listing?.filters.length ?? 0) - (a.listing?.filters.length ?? 0));
  const listRoute = model.pages.find(({ pageId }) => pageId === busiest?.pages.list)?.route;
  const api = await serveOnLoopback((_, response) => response.end());
  const app = await serveApp(project, api.url);
  const browser = await chromium.launch({ executablePath: findChromium(), args: LOOPBACK_ONLY });
  const figures: Figure[] = [];
  try {
    for (const route of listRoute ? ["/", listRoute] : ["/"]) {
      const page = await browser.newPage();
      await page.goto(app.url + route, { waitUntil: "networkidle" });
      await page.locator("h1").waitFor();
      const sizes = await page.evaluate(() =>
        (performance.getEntriesByType("resource") as PerformanceResourceTiming[])
          .filter((entry) => entry.name.endsWith(".js"))
          .map((entry) => entry.encodedBodySize),
      );
      const bytes = sizes.reduce((sum, size) => sum + size, 0);
      const met = bytes > 0 && bytes < MOST_FIRST_PAGE_BYTES;
      figures.push({
        name: `${name}: gzipped script for ${route}`,
        value: `${Math.round(bytes / 1000)} kB`,
        target: "under 250 kB",
        met,
      });
    }
    return figures;
  } finally {
    api.close();
    await Promise.all([browser.close(), app.stop()]);
  }
}

/** Type-checks and builds each sample's app. */
export default async function appsBuild(samplesFolder: string): Promise<Figure[]> {
  const samples = openApiSamples(samplesFolder);
  const figures: Figure[] = [];
  let [built, files, unformatted] = [0, 0, 0];
  for (const document of samples) {
    try {
      const { model, project, remove } = await generateApp({ document });
      const { total, different } = countFormatted(project);
      [files, unformatted] = [files + total, unformatted + different];
      await buildApp(project, { checkTypes: true });
      built++;
      console.error(`  ${document.name} builds`);
      if (model.pages.length >= LARGE_APP) figures.push(...(await weighFirstPages(document.name, project, model)));
      remove();
    } catch (error) {
      figures.push({ name: document.name, value: String(error), met: false });
    }
  }
  return [
    {
      name: "Apps that generate, type-check and build",
      value: `${built} of ${samples.length}`,
      target: "all",
      met: built === samples.length,
    },
    {
      name: "Generated source files that the formatter leaves as they are",
      value: `${files - unformatted} of ${files}`,
    },
    ...figures,
  ];
}
