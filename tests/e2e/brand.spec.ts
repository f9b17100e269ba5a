import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { expect, test } from "./fixtures";
import { axeOn } from "./page-checks";

const file = (name: string, content: string | Buffer) => ({
  name,
  mimeType: "text/plain",
  buffer: Buffer.from(content),
});
const field = (page: Page, name: string) => page.getByRole("textbox", { name, exact: true });
const sampleButton = (page: Page) => page.getByRole("img", { name: /^Light theme/ }).getByText("Send invite");

async function open(page: Page, projectId: string) {
  await page.goto(`/p/${projectId}/brand`, { waitUntil: "networkidle" });
}

test("previews an edit, keeps it through a conflict, saves it and restores the version before", async ({
  page,
  api,
  project,
}) => {
  await open(page, project.id);
  await field(page, "Primary colour").fill("blurple");
  await expect(page.getByText('"blurple" is not a visible CSS colour')).toBeVisible();
  await field(page, "Primary colour").fill("teal");
  await expect(sampleButton(page)).toHaveCSS("background-color", "rgb(0, 128, 128)");

  await api.brand.update({ project: project.id, name: "Acme" });
  await page.getByRole("button", { name: "Save changes" }).click();
  await expect(page.getByText("The brand was changed elsewhere")).toBeVisible();
  await expect(field(page, "Name")).toHaveValue("Acme");
  await page.getByRole("button", { name: "Save changes" }).click();
  await expect(field(page, "Primary colour")).toHaveValue("#008080");

  await page.getByRole("button", { name: "Restore version 1" }).click();
  await expect(field(page, "Primary colour")).toHaveValue("#4f46e5");
  expect(await api.brand.get({ project: project.id })).toMatchObject({ version: 3, brand: { name: "Acme" } });
});

test("imports files that alias each other, takes a logo and a font, and exports", async ({ page, project }) => {
  await open(page, project.id);
  await page.getByRole("button", { name: "Import tokens" }).click();
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Choose token files").setInputFiles(file("theme.json", '{"primary": {"$value": "{plum}"}}'));
  await dialog.getByRole("button", { name: "Import" }).click();
  await expect(dialog.getByRole("alert")).toContainText("primary refers to plum");
  const palette = Buffer.from('\uFEFF{"plum": {"$value": "#663399"}}', "utf16le");
  await dialog.getByLabel("Choose token files").setInputFiles(file("palette.json", palette));
  await dialog.getByRole("button", { name: "Import" }).click();
  await expect(field(page, "Primary colour")).toHaveValue("#663399");

  await page
    .getByLabel("Upload a logo")
    .setInputFiles(file("logo.svg", '<svg width="30" height="10"><circle r="4"/></svg>'));
  await expect(page.getByAltText("The brand's logo")).toHaveJSProperty("naturalWidth", 30);
  const font = "node_modules/@fontsource-variable/source-serif-4/files/source-serif-4-latin-wght-normal.woff2";
  await page.getByLabel("Upload heading font files").setInputFiles(font);
  await expect(field(page, "Heading font")).toHaveValue("Source Serif 4");
  const loadedFaces = () =>
    page.evaluate(() =>
      [...document.fonts]
        .filter((face) => face.status === "loaded")
        .map((face) => face.family)
        .join(),
    );
  await expect.poll(loadedFaces).toContain("Brand Source Serif 4");

  await page.getByRole("button", { name: "Export" }).click();
  const download = page.waitForEvent("download");
  await dialog.getByRole("link", { name: "Download brand.css" }).click();
  expect(await readFile(await (await download).path(), "utf8")).toContain("--brand-color-primary: #663399;");
});

test("takes the chosen parts of a proposal, on a phone", async ({ page, api, project }) => {
  for (const [primary, background] of [
    ["#0000ff", "#ffffff"],
    ["#006400", "#fffff0"],
  ]) {
    await api.references.save({
      data: {
        version: "1.0",
        source_url: "https://example.com",
        timestamp: "2026-01-01T00:00:00Z",
        idea_folder: project.name,
        colors: [
          { id: "a", hex: primary, role: "primary" },
          { id: "b", hex: background, role: "background" },
        ],
      },
    });
  }
  await page.setViewportSize({ width: 390, height: 844 });
  await open(page, project.id);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  expect((await axeOn(page).include("main").analyze()).violations).toEqual([]);
  await page.getByRole("checkbox", { name: "Background" }).uncheck();
  await page.getByRole("button", { name: /^Accept/ }).click();
  await expect(field(page, "Primary colour")).toHaveValue("#006400");
  await expect(field(page, "Background")).toHaveValue("#ffffff");
  await expect(page.getByText("Proposed by")).toBeHidden();
});
