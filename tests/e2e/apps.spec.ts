import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { unzipSync } from "fflate";
import { serveOnLoopback } from "../support/loopback";
import { expect, test } from "./fixtures";
import { expectPresentable, open } from "./page-checks";

const DOCUMENT = readFileSync("public/examples/openapi.yaml", "utf8");

const file = (name: string, buffer: Buffer) => ({ name, mimeType: "application/octet-stream", buffer });
const generate = (page: Page) => page.getByRole("button", { name: "Generate app" }).click();
const alert = (page: Page) => page.getByRole("main").getByRole("alert");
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
