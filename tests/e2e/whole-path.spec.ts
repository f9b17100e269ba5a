import { readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { expect, test, type Page } from "@playwright/test";
import { unzipSync } from "fflate";
import sharp from "sharp";
import { findChromium } from "../../lib/platform/chromium";
import { temporaryFolder } from "../support/folders";
import { buildApp, LOOPBACK_ONLY, serveApp, startPrism, writeFiles } from "../support/generated-app";
import { connectMcp } from "../support/mcp";
import { launchloom, type RunningServer } from "../support/server";
import { startDeployment } from "../support/deployment";
import { fetchBytes, REFERENCE, shareOfColour, takeWholePath } from "../support/whole-path";
import { open } from "./page-checks";

const DOCUMENT = "public/examples/openapi.yaml";
const BRIEF =
  "A TikTok campaign for our plant care app Fernway. Office managers 25-44 in Canada, $8k, goal is installs.";

let folder: string;
let server: RunningServer;

test.use({ launchOptions: { executablePath: findChromium(), args: LOOPBACK_ONLY } });

test.beforeEach(async () => {
  folder = temporaryFolder();
  server = await startDeployment(path.join(folder, "data"));
});

test.afterEach(async () => {
  await server.stop();
  rmSync(folder, { recursive: true });
});

async function restart() {
  expect(await server.stop()).toBe(0);
  server = await startDeployment(path.join(folder, "data"), { port: server.port });
}

const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });

/** Builds the app from the ZIP, and works with a record in it against Prism. */
async function useGeneratedApp(page: Page, zip: Buffer, primary: string) {
  writeFiles(path.join(folder, "app"), Object.entries(unzipSync(zip)));
  const project = path.join(folder, "app", "react");
  const [prism] = await Promise.all([startPrism(readFileSync(DOCUMENT, "utf8")), buildApp(project)]);
  const app = await serveApp(project, prism.url);
  async function expectAccepted(method: string, action: Promise<void>) {
    const [response] = await Promise.all([page.waitForResponse((sent) => sent.request().method() === method), action]);
    expect(response.ok(), `${method} ${await response.text().catch(() => "")}`).toBe(true);
  }
  try {
    await page.goto(`${app.url}/technicians`);
    await expect(page.getByRole("link", { name: "New technician" })).toHaveCSS("background-color", primary);
    const name = await page.locator("tbody tr").first().getByRole("link").first().innerText();
    await page.getByRole("link", { name: "New technician" }).click();
    await page.getByLabel("Name", { exact: true }).fill("New starter");
    await page.getByLabel("Email", { exact: true }).fill("starter@fernway.example");
    await page.getByLabel("Region", { exact: true }).selectOption("Oregon");
    await expectAccepted("POST", button(page, "Create technician").click());
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
    await page.getByRole("link", { name: "Edit" }).click();
    await page.getByLabel("Name", { exact: true }).fill("Renamed");
    await expectAccepted("PUT", button(page, /^Save/).click());
    await button(page, "Delete").click();
    await expectAccepted(
      "DELETE",
      page
        .getByRole("alertdialog")
        .or(page.getByRole("dialog"))
        .getByRole("button", { name: /^Delete/ })
        .click(),
    );
  } finally {
    await Promise.all([app.stop(), prism.stop()]);
  }
}

test("in the browser: a reference, an app and an ad, all still there after a restart", async ({ page }) => {
  test.slow();
  await page.goto(server.signInUrl);
  await page.waitForURL(/\/p\//);
  await open(page, page.url());
  await button(page, /^Switch project/).click();
  await page.getByRole("menuitem", { name: "New project" }).click();
  await page.getByLabel("Name").fill("Launch");
  await button(page, "Create project").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Launch");
  const home = page.url();

  await open(page, `${home}/references`);
  const buffer = Buffer.from(JSON.stringify(REFERENCE));
  await page
    .getByLabel("Import references")
    .setInputFiles({ name: "reference.json", mimeType: "application/json", buffer });
  await expect(page.getByRole("main").getByRole("link", { name: /fernway\.example/ })).toBeVisible();
  await open(page, `${home}/brand`);
  const primary = page.getByRole("textbox", { name: "Primary colour", exact: true });
  await expect(primary).toHaveValue("#c2410c");
  await primary.fill("#7e22ce");
  await button(page, "Save changes").click();
  await expect(button(page, "Restore version 1")).toBeVisible();

  await open(page, `${home}/apps`);
  await page.getByLabel("OpenAPI document").setInputFiles(DOCUMENT);
  await button(page, "Generate app").click();
  await expect(page.getByRole("list", { name: "Stages" }).getByText(/^Done/)).toHaveCount(6);
  const [runPage, downloadUrl] = [
    page.url(),
    await page.getByRole("link", { name: "Download ZIP" }).getAttribute("href"),
  ];
  const zip = await fetchBytes(downloadUrl);

  await open(page, `${home}/campaigns`);
  await page.getByLabel("Brief").fill(BRIEF);
  await button(page, "Read brief").click();
  await expect(page.getByRole("main")).toContainText("$8,000");
  await button(page, "Confirm").click();
  await button(page, "Make ads").click();
  const ad = page.getByRole("img", { name: /^TikTok: Vertical/ }).first();
  await expect(ad).toHaveJSProperty("naturalWidth", 720);
  await expect(ad).toHaveJSProperty("naturalHeight", 1280);
  expect(await shareOfColour(await fetchBytes(await ad.getAttribute("src")), "#7e22ce")).toBeGreaterThan(0.01);

  await restart();
  await page.reload();
  await page.getByRole("tab", { name: /^Ads/ }).click();
  await expect(ad).toHaveJSProperty("naturalWidth", 720);
  await page.goto(`${home}/brand`);
  await expect(primary).toHaveValue("#7e22ce");
  await page.goto(runPage);
  await expect(page.getByRole("link", { name: "Download ZIP" })).toBeVisible();
  expect((await fetchBytes(downloadUrl)).equals(zip)).toBe(true);

  await useGeneratedApp(page, zip, "rgb(126, 34, 206)");
});

test("over MCP: the same, and `generate` gives the same files with no server", async () => {
  const token = (
    await launchloom(["token", "create", "--email", "agent@example.test", "--data-dir", path.join(folder, "data")])
  ).stdout.trim();
  const mcp = await connectMcp(`${server.url}/mcp`, token);
  const made = await takeWholePath(mcp, {
    reference: REFERENCE,
    openapi: readFileSync(DOCUMENT, "utf8"),
    brief: BRIEF,
  });
  const project = made.project.id;

  expect(made.brand.colors.primary).toBe("#c2410c");
  expect(made.run.stages.map(({ status }) => status)).toEqual(Array(6).fill("success"));
  expect(made.progress.length).toBeGreaterThan(0);
  expect(made.parameters).toMatchObject({
    budget: { amount: 8000, currency: "USD" },
    platforms: ["tiktok"],
    kpis: ["installs"],
  });
  expect(made.copy.headlines.join()).toContain("Fernway");
  expect(await sharp(made.ad).metadata()).toMatchObject({ width: 720, height: 1280 });
  expect(await shareOfColour(made.ad, "#c2410c")).toBeGreaterThan(0.01);

  const { text: tokens } = await mcp.tool("get_brand", { project, format: "dtcg" });
  writeFiles(folder, [["tokens.json", tokens]]);
  await mcp.tool("update_brand", { project, colors: { primary: "#0e7490" } });
  await server.stop();
  const out = path.join(folder, "out");
  const generated = await launchloom([
    "generate",
    DOCUMENT,
    "--out",
    out,
    "--tokens",
    path.join(folder, "tokens.json"),
  ]);
  expect(generated.code, generated.stderr).toBe(0);
  const different = Object.entries(made.files).filter(
    ([name, bytes]) => !readFileSync(path.join(out, name)).equals(bytes),
  );
  expect(different.map(([name]) => name)).toEqual(["protocol-log.json"]);

  await restart();
  expect((await mcp.tool("get_brand", { project })).brand.colors.primary).toBe("#0e7490");
  expect((await mcp.tool("get_references", { project })).colors).toHaveLength(2);
  const run = await mcp.tool("get_factory_run", { runId: made.run.runId });
  expect(Object.keys(unzipSync(await fetchBytes(run.downloadUrl)))).toEqual(Object.keys(made.files));
  const campaign = await mcp.tool("getCampaign", { campaignId: made.campaignId });
  expect(campaign.copy).toEqual(made.copy);
  expect((await fetchBytes(campaign.assets[0].compositeUrl)).equals(made.ad)).toBe(true);
});
