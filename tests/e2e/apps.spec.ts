import { readFileSync } from "node:fs";
import type { FrameLocator, Page } from "@playwright/test";
import { unzipSync } from "fflate";
import { serveOnLoopback } from "../support/loopback";
import { expect, test } from "./fixtures";
import { expectPresentable, open } from "./page-checks";
import { makeViewer } from "./viewer";

const DOCUMENT = readFileSync("public/examples/openapi.yaml", "utf8");

const file = (name: string, buffer: Buffer) => ({ name, mimeType: "application/octet-stream", buffer });
const generate = (page: Page) => page.getByRole("button", { name: "Generate app" }).click();
const alert = (page: Page) => page.getByRole("main").getByRole("alert");
const button = (within: Page | FrameLocator, name: string | RegExp) =>
  within.getByRole("button", { name, exact: true });
const download = (page: Page) => page.getByRole("link", { name: "Download ZIP" });

test("a file with every option becomes a run whose stages, files and ZIP can be read", async ({ page, project }) => {
  const overrides = JSON.stringify({ resources: { sites: { label: "Büros" } } });
  await open(page, `/p/${project.id}/apps`);
  await page.getByLabel("OpenAPI document").setInputFiles(file("fernway.yaml", Buffer.from(DOCUMENT)));
  await page.getByRole("button", { name: "Options" }).click();
  await page.getByLabel("App name").fill("Greenhouse");
  await page.getByLabel("API address").fill("https://api.fernway.example/v2");
  await page.getByLabel("Token file").setInputFiles("public/examples/tokens.json");
  await page.getByLabel("Overrides").setInputFiles(file("changes.json", Buffer.from(`\uFEFF${overrides}`, "utf16le")));
  await generate(page);

  await expect(download(page)).toBeVisible({ timeout: 60_000 });
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Greenhouse");
  const stages = page.getByRole("list", { name: "Stages" });
  await expect(stages.getByText(/^Done/)).toHaveCount(6);
  await stages
    .getByText(/\d+ decisions?$/)
    .first()
    .click();
  await expectPresentable(page);

  await page.getByRole("tab", { name: "Files" }).click();
  await page.getByLabel("Find a file").fill("ui-model");
  await page.getByRole("button", { name: "ui-model.json" }).click();
  await expect(page.getByRole("region", { name: "ui-model.json" })).toContainText("Büros");
  // axe takes a minute over thousands of coloured words, so a short file stands for them all.
  await page.getByLabel("Find a file").fill("main.tsx");
  await page.getByRole("button", { name: "main.tsx" }).click();
  await expect(page.getByRole("region", { name: "main.tsx" })).toContainText("createRoot");
  await expectPresentable(page);

  const [zip] = await Promise.all([page.waitForEvent("download"), download(page).click()]);
  const files = unzipSync(readFileSync(await zip.path()));
  expect(new TextDecoder().decode(files["tailwind.config.js"])).toContain("#1d6b47");
  expect(new TextDecoder().decode(files["ui-model.json"])).toContain("https://api.fernway.example/v2");
});

test("what is not OpenAPI is refused with the draft kept, and a URL then works", async ({ page, api, project }) => {
  await open(page, `/p/${project.id}/apps`);
  await generate(page);
  await expect(alert(page)).toContainText("Choose a file");

  await page.getByRole("radio", { name: "Paste" }).check();
  await page.getByLabel("OpenAPI document").fill('{"name": "a package"}');
  await generate(page);
  await expect(alert(page)).toContainText(/not an OpenAPI/i);
  await expect(page.getByLabel("OpenAPI document")).toHaveValue('{"name": "a package"}');
  expect((await api.factory.list({ project: project.id })).runs).toEqual([]);

  const server = await serveOnLoopback((_, response) => response.end(DOCUMENT));
  await page.getByRole("radio", { name: "URL" }).check();
  await page.getByLabel("Document URL").fill(`${server.url}/openapi.yaml`);
  await generate(page);
  await expect(download(page)).toBeVisible({ timeout: 60_000 });
  await server.close();
  await page.getByRole("main").getByRole("link", { name: "Apps" }).click();
  await expect(page.getByRole("table", { name: "Apps" })).toContainText(/Fernway.*Ready/);
});

test("a run is previewed in isolation, customised, compared, rolled back, resumed and deleted", async ({
  page,
  api,
  project,
}) => {
  test.slow();
  const app = page.frameLocator("iframe");
  const choose = async (action: string) => {
    await button(page, "More actions").click();
    await page.getByRole("menuitem", { name: action }).click();
  };
  async function expectNewRun(submit: string) {
    const before = new URL(page.url()).pathname;
    await button(page, submit).click();
    await page.waitForURL(({ pathname }) => pathname !== before);
    await expect(app.getByRole("heading", { level: 1 })).toBeVisible({ timeout: 60_000 });
  }

  await open(page, `/p/${project.id}/apps`);
  await page.getByLabel("OpenAPI document").setInputFiles("public/examples/openapi.yaml");
  await page.getByRole("radio", { name: "HTMX" }).check();
  await expectNewRun("Generate app");
  await expect(page.getByRole("list", { name: "Stages" }).getByRole("listitem").last()).toContainText(/Done.*judge/);

  await page.getByRole("tab", { name: "Operations" }).click();
  await page.getByLabel("Find an operation").fill("GET /technicians");
  await expectPresentable(page);
  await button(page, "Technicians").click();
  await expect(app.locator("tbody tr")).toHaveCount(25);
  await app.getByRole("link", { name: "New technician" }).click();
  await app.getByLabel("Name", { exact: true }).fill("New starter");
  await app.getByLabel("Email", { exact: true }).fill("starter@fernway.example");
  await app.getByLabel("Region", { exact: true }).selectOption("Oregon");
  await button(app, "Create technician").click();
  await app.getByRole("link", { name: "Edit" }).click();
  await app.getByLabel("Name", { exact: true }).fill("Renamed");
  await button(app, /^Save/).click();
  await expect(app.getByRole("heading", { level: 1 })).toHaveText("Renamed");
  await button(app, "Delete").click();
  await app
    .getByRole("alertdialog")
    .getByRole("button", { name: /^Delete/ })
    .click();
  await expect(app.locator("tbody tr")).toHaveCount(25);
  await expect(app.locator("tbody")).not.toContainText("Renamed");

  await page.getByRole("radio", { name: "Tablet" }).check();
  await expect.poll(() => app.locator("body").evaluate(() => window.innerWidth)).toBe(820);
  // In a tab of its own, only the response's policy isolates it.
  const alone = await page.context().newPage();
  await alone.goto((await page.locator("iframe").getAttribute("src")) ?? "");
  const reach = () =>
    fetch("/api/health", { mode: "no-cors" }).then(
      () => "reached",
      () => `${window.origin} refused`,
    );
  expect(await alone.evaluate(reach)).toBe("null refused");
  await alone.close();

  await button(page, "Customise").click();
  await page.getByLabel("Resource", { exact: true }).selectOption("Technicians");
  await page.getByLabel("Label", { exact: true }).fill("Gardeners");
  await page.getByLabel("Layout").selectOption("Cards");
  await page.getByLabel("Label of region").fill("Patch");
  await page.getByLabel("Show email as a column").uncheck();
  await button(page, "Move region up").press("Enter");
  await expectPresentable(page);
  await expectNewRun("Apply as a new run");
  await expect(app.getByRole("heading", { level: 1 })).toHaveText("Gardeners");
  await expect(app.getByRole("main")).toContainText("Patch");
  await expect(app.getByRole("main")).not.toContainText("@example.com");
  await expect(app.getByRole("table")).toHaveCount(0);

  await page.getByRole("tab", { name: "Compare" }).click();
  await expect(page.getByRole("list", { name: "Overrides" })).toContainText(/technicians\.label.*Gardeners/);
  await page.getByLabel("Changed file").selectOption("htmx/templates/pages/technicians-list.html");
  await expect(page.locator("ins").filter({ hasText: "Patch" })).not.toHaveCount(0);
  await expectPresentable(page);

  await choose("Roll back");
  await page.getByLabel("Reason").fill("Second thoughts");
  await expectNewRun("Roll back");
  await expect(page.getByRole("main")).toContainText("to stage 2: Second thoughts");
  const rolledBack = page.url();

  // Only a large document's faults are left for its run to find.
  const broken = `openapi: 3.1.0\ninfo: { title: Empty, version: "1" }\npaths: {}\n#${"-".repeat(1024 ** 2)}`;
  const { runId } = await api.factory.generate({ project: project.id, openapi: broken });
  await open(page, `/p/${project.id}/apps/${runId}`);
  await button(page, "Resume").click();
  await button(page, "Resume run").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("The same input");
  await page.getByLabel("Corrected document").setInputFiles("public/examples/openapi.yaml");
  await expectNewRun("Resume run");
  await choose("Delete");
  await button(page, "Delete run").click();
  await expect(page.getByRole("table", { name: "Apps" }).getByRole("link")).toHaveCount(4);

  await makeViewer(project.id);
  await open(page, rolledBack);
  await expect(app.getByRole("link", { name: "Gardeners" }).first()).toBeVisible();
  await expect(download(page)).toBeVisible();
  await expect(button(page, /^(Customise|More actions)$/)).toHaveCount(0);
});
