import { spawnSync } from "node:child_process";
import path from "node:path";
import { pythonChecker } from "../../bin/bootstrap/python.mjs";
import type { UiModel } from "../../lib/factory/model/schema";
import { generateApp, launch } from "../support/generated-app";
import { addressOf, serveSamples } from "../support/sample-api";
import type { Figure } from "../support/measure";
import { openApiSamples } from "./generated-apps/samples";

/** The pages that do not answer 200 with a heading, each with what it answered. */
async function failingPages(folder: string, model: UiModel): Promise<string[]> {
  const api = await serveSamples(model);
  const app = await launch("htmx", { folder, model }, api.url).catch((error) => Promise.reject((api.close(), error)));
  const failures: string[] = [];
  try {
    for (const page of model.pages) {
      const response = await fetch(app.url + addressOf(page));
      const html = await response.text();
      const said = /role="alert">(.*?)<\/div>/s.exec(html)?.[1]?.replace(/(<[^>]*>|\s)+/g, " ") ?? "";
      if (response.status !== 200 || !html.includes("<h1")) failures.push(`${page.pageId}: ${response.status}${said}`);
    }
    return failures;
  } finally {
    await app.stop();
    api.close();
  }
}

function ruffComplaints(ruff: string, project: string): string[] {
  const commands = [["check"], ["format", "--check"]];
  return commands.flatMap((command) => {
    const args = [...command, "--no-cache", "--quiet", "--output-format", "concise"];
    const { status, stdout, stderr } = spawnSync(ruff, args, { cwd: project, encoding: "utf8" });
    return status === 0 ? [] : `${stdout}${stderr}`.trim().split("\n");
  });
}

/** Opens every page of each sample's HTMX app under Python, and lints its code. Every miss is printed. */
export default async function htmxPages(samplesFolder: string): Promise<Figure[]> {
  const ruff = await pythonChecker("ruff");
  const totals = { pages: 0, failing: 0, complaints: 0 };
  for (const document of openApiSamples(samplesFolder)) {
    const { model, folder, remove } = await generateApp({ document, targets: ["htmx"] });
    const complaints = ruffComplaints(ruff, path.join(folder, "htmx"));
    const failing = await failingPages(folder, model).finally(remove);
    for (const miss of [...failing, ...complaints]) console.error(`  ${document.name} ${miss}`);
    console.error(`  ${document.name}: ${model.pages.length - failing.length} of ${model.pages.length}`);
    totals.pages += model.pages.length;
    totals.failing += failing.length;
    totals.complaints += complaints.length;
  }
  const { pages, failing, complaints } = totals;
  return [
    { name: "Pages that render", value: `${pages - failing} of ${pages}`, target: "all", met: failing === 0 },
    { name: "Ruff's lint and format findings", value: String(complaints), target: "0", met: complaints === 0 },
  ];
}
