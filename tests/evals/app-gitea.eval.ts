import { chromium, expect, type Page } from "@playwright/test";
import type { Target } from "../../lib/factory/schemas";
import { findChromium } from "../../lib/platform/chromium";
import { generateApp, launch, LOOPBACK_ONLY } from "../support/generated-app";
import type { Figure } from "../support/measure";
import { GITEA_USER, startGitea } from "./generated-apps/gitea";
import { forEachTarget } from "./generated-apps/samples";

type Ask = (path: string) => Promise<Record<string, unknown>>;

/** Each step only clicks and types, and then asks Gitea itself what came of it. */
function stepsOf(page: Page, ask: Ask): Record<string, () => Promise<void>> {
  const main = page.getByRole("main");
  const link = (name: string | RegExp) => main.getByRole("link", { name, exact: true });
  const field = (label: string) => main.getByLabel(label, { exact: true });
  const submit = () => main.locator("button[type=submit]").first().click();
  const heading = (text: string) =>
    expect(main.getByRole("heading", { level: 1 })).toHaveText(text, { timeout: 15_000 });
  const breadcrumb = (name: string) =>
    page.getByRole("navigation", { name: "Breadcrumbs" }).getByRole("link", { name, exact: true });

  async function openIssue(title: string) {
    await link("New issue").click();
    await field("Title").fill(title);
    await field("Body").fill("Seen on the pad.");
    await submit();
    await heading(title);
  }

  return {
    async "Sign in"() {
      await page.getByRole("link", { name: "Sign in" }).click();
      await field("How to sign in").selectOption({ label: "Username and password" });
      await expect(page.locator(".htmx-request")).toHaveCount(0);
      await field("Username").fill(GITEA_USER.name);
      await field("Password").fill(GITEA_USER.password);
      await submit();
      await page.getByRole("button", { name: "Sign out" }).waitFor();
    },
    async "Create a repository"() {
      await page.getByRole("searchbox", { name: "Find a page" }).fill("repos");
      await page
        .getByRole("navigation", { name: "Main" })
        .getByRole("link", { name: /^Repos(itories)?$/ })
        .first()
        .click();
      await link(/^New repo/).click();
      await field("Name").fill("rocket");
      await submit();
      await expect(main.getByRole("heading", { level: 1 })).toContainText("rocket", { timeout: 15_000 });
      expect(await ask("")).toMatchObject({ name: "rocket" });
    },
    async "Open an issue in it"() {
      const section = main.locator("details", { has: page.getByRole("heading", { name: "Issues", exact: true }) });
      if ((await section.count()) === 0) await link("Issues").click();
      else {
        if ((await section.getAttribute("open")) === null) await section.locator("summary").click();
        await section.getByRole("link", { name: "View all" }).click();
      }
      await openIssue("Paint is peeling");
      await breadcrumb("Issues").click();
      await openIssue("Engine stalls");
      expect(await ask("/issues/2")).toMatchObject({ title: "Engine stalls" });
    },
    async "Edit the issue"() {
      await link("Edit").click();
      await field("Title").fill("Turbopump stalls");
      await submit();
      await heading("Turbopump stalls");
      expect(await ask("/issues/2")).toMatchObject({ title: "Turbopump stalls", body: "Seen on the pad." });
    },
    async "Find it by search"() {
      await breadcrumb("Issues").click();
      await expect(main.locator("tbody").getByRole("link", { name: /stalls|peeling/ })).toHaveCount(2);
      const searched = page.waitForResponse(/\/issues\?.*q=turbopump/);
      await field("Search").fill("turbopump");
      await searched;
      await expect(main.locator("tbody tr")).toHaveText([/Turbopump stalls/]);
    },
  };
}

async function runSteps(appUrl: string, giteaUrl: string): Promise<Figure[]> {
  const browser = await chromium.launch({ executablePath: findChromium(), args: LOOPBACK_ONLY });
  const ask: Ask = async (path) => (await fetch(`${giteaUrl}/api/v1/repos/${GITEA_USER.name}/rocket${path}`)).json();
  const figures: Figure[] = [];
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(15_000);
    await page.goto(appUrl);
    for (const [name, step] of Object.entries(stepsOf(page, ask))) {
      const failure = await step().catch(String);
      figures.push({ name, value: failure ? `at ${page.url()}: ${failure}` : "done", target: "done", met: !failure });
      if (failure) break;
    }
    return figures;
  } finally {
    await browser.close();
  }
}

/** The app made from the document that a real Gitea serves, with no overrides, used against that Gitea. */
async function appAgainstGitea(target: Target): Promise<Figure[]> {
  const gitea = await startGitea();
  try {
    const bytes = new Uint8Array(await (await fetch(`${gitea.url}/swagger.v1.json`)).arrayBuffer());
    const generated = await generateApp({ document: { name: "swagger.v1.json", bytes }, targets: [target] });
    const app = await launch(target, generated, `${gitea.url}/api/v1`);
    return await runSteps(app.url, gitea.url).finally(() => app.stop().then(generated.remove));
  } finally {
    await gitea.stop();
  }
}

export default (): Promise<Figure[]> => forEachTarget(appAgainstGitea);
