import path from "node:path";
import { buildSync } from "esbuild";
import { type Browser, chromium } from "playwright-core";
import type { Page } from "../../lib/factory/model/schema";
import type { Target } from "../../lib/factory/schemas";
import { findChromium } from "../../lib/platform/chromium";
import { decodeText } from "../../lib/platform/text";
import { generateApp, launch, LOOPBACK_ONLY, type Service, startPrism } from "../support/generated-app";
import type { Figure } from "../support/measure";
import { credentialsOf, listedRecordOf, listingOf, samplePages, urlOf } from "./generated-apps/plan";
import { forEachTarget, openApiSamples } from "./generated-apps/samples";
import { withValidValues } from "./generated-apps/valid-values";
import type { Visit } from "./generated-apps/visit";
import { startRelay, visitHtmx } from "./generated-apps/visit-htmx";

interface Outcome {
  kind: "list" | "form" | "other";
  problem?: string;
  /** A form that was refused with every field filled in was accepted with only the required ones. */
  onlyWhenBare?: boolean;
}

const kindOf = (page: Page): Outcome["kind"] => ("form" in page ? "form" : page.type === "list" ? "list" : "other");

async function exercise(
  target: Target,
  browser: Browser,
  script: string,
  document: { name: string; bytes: Buffer },
): Promise<Outcome[]> {
  const generated = await generateApp({ document, targets: [target] });
  const { model } = generated;
  const pages = samplePages(model);
  const paths = new Set(pages.flatMap((page) => page.operations.map((operation) => operation.path)));
  const prism = await startPrism(decodeText(document.bytes), paths);
  const relay = await startRelay(prism.url);
  const tab = await browser.newPage({ reducedMotion: "reduce" });
  let app: Service | undefined;
  try {
    app = await launch(target, generated, target === "htmx" ? relay.url : prism.url);
    const session = { tab, model, relay, url: app.url, project: path.join(generated.folder, target) };
    await tab.addInitScript(
      `${script}; window.driver = driver; window.types = JSON.parse(${JSON.stringify(withValidValues(model.types))})`,
    );
    await tab.goto(app.url);
    await tab.locator("h1").waitFor();
    const outcomes: Outcome[] = [];
    for (const page of pages) {
      const credentials = [`${model.app.packageName}:credentials`, JSON.stringify(credentialsOf(model, page))];
      const inputs = "form" in page ? page.form.inputs : (listingOf(model, page)?.filters ?? []);
      const visit = (everything: boolean): Promise<string | undefined> => {
        const listed = listedRecordOf(model, page);
        const plan: Visit = { type: page.type, url: urlOf(model, page), inputs, everything, listed };
        if (target === "htmx") return visitHtmx(session, page, plan).catch(String);
        const call = `localStorage.setItem(...${JSON.stringify(credentials)}), driver.visit(${withValidValues(plan)}, types)`;
        return tab.evaluate<string | undefined>(call).catch(String);
      };
      const kind = kindOf(page);
      const problem = await visit(true);
      const onlyWhenBare = kind === "form" && problem !== undefined && (await visit(false)) === undefined;
      if (problem) console.error(`  ${target} ${document.name} ${page.pageId}: ${problem.replace(/\s+/g, " ")}`);
      outcomes.push({ kind, problem, onlyWhenBare });
    }
    return outcomes;
  } finally {
    await Promise.all([tab.close(), app?.stop(), prism.stop()]);
    relay.close();
    generated.remove();
  }
}

function share(outcomes: Outcome[], kind: Outcome["kind"], passes = (outcome: Outcome) => !outcome.problem) {
  const all = outcomes.filter((outcome) => outcome.kind === kind);
  const passed = all.filter(passes).length;
  return { value: `${passed} of ${all.length}`, ratio: all.length === 0 ? 1 : passed / all.length };
}

async function figuresOf(target: Target, samplesFolder: string): Promise<Figure[]> {
  const entryPoints = [path.join(import.meta.dirname, "generated-apps/visit.ts")];
  const script = buildSync({ entryPoints, bundle: true, write: false, globalName: "driver" }).outputFiles[0]!.text;
  const browser = await chromium.launch({ executablePath: findChromium(), args: LOOPBACK_ONLY });
  const figures: Figure[] = [];
  const all: Outcome[] = [];
  try {
    for (const document of openApiSamples(samplesFolder)) {
      const outcomes = await exercise(target, browser, script, document);
      all.push(...outcomes);
      const value = `lists ${share(outcomes, "list").value}, forms ${share(outcomes, "form").value}`;
      console.error(`  ${document.name}: ${value}`);
      figures.push({ name: document.name, value });
    }
  } finally {
    await browser.close();
  }
  const [lists, forms, others] = [share(all, "list"), share(all, "form"), share(all, "other")];
  const atAll = share(all, "form", (outcome) => !outcome.problem || outcome.onlyWhenBare === true);
  return [
    ...figures,
    {
      name: "List pages that show the records that came back",
      value: lists.value,
      target: "all",
      met: lists.ratio === 1,
    },
    {
      name: "Forms that Prism accepts, every field filled in",
      value: forms.value,
      target: "95%",
      met: forms.ratio >= 0.95,
    },
    { name: "The same, or else with only the required fields", value: atAll.value },
    { name: "Other pages that load", value: others.value },
  ];
}

/** Uses each sample's apps in Chromium against Prism. Every miss is printed with its cause. */
export default function appsAgainstPrism(samplesFolder: string): Promise<Figure[]> {
  return forEachTarget((target) => figuresOf(target, samplesFolder));
}
