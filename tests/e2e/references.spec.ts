import { serveInventedSite } from "../support/invented-site";
import { launchloom } from "../support/server";
import { expect, test } from "./fixtures";
import { axeOn } from "./page-checks";

const site = await serveInventedSite();
test.afterAll(() => site.close());

const jsonFile = (name: string, text: string) => ({ name, mimeType: "application/json", buffer: Buffer.from(text) });

test("imports stored files, names a bad one, takes a comment and exports", async ({ page, api, project }) => {
  await page.goto(`/p/${project.id}/references`, { waitUntil: "networkidle" });
  const stored = { source_urls: ["https://fernway.test"], colors: [{ id: "c", hex: "#0F766E", role: "primary" }] };
  await page
    .getByLabel("Import references")
    .setInputFiles([jsonFile("cut.json", "{"), jsonFile("merged.json", JSON.stringify(stored))]);
  await expect(page.getByText("cut.json is not valid JSON")).toBeVisible();
  expect((await api.brand.get({ project: project.id })).brand.colors.primary).toBe("#0f766e");

  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Export ZIP" }).click();
  expect((await download).suggestedFilename()).toBe("uiux-references.zip");

  await page.getByRole("link", { name: "fernway.test" }).click();
  await page.getByRole("tab", { name: "Colours" }).click();
  await page.getByRole("button", { name: "Comment on #0f766e" }).click();
  await page.getByRole("textbox", { name: "Comment" }).fill("From the old van");
  await page.getByRole("button", { name: "Save comment" }).click();
  await expect(page.getByRole("tabpanel").getByText("From the old van")).toBeVisible();
});

test("captures a site, and picks from its screenshot by pointer and by keyboard", async ({ page, api, project }) => {
  await page.goto(`/p/${project.id}/references`, { waitUntil: "networkidle" });
  await page.getByLabel("Capture a site").fill(`${site.host}/gone`);
  await page.getByRole("button", { name: "Capture", exact: true }).click();
  await expect(page.getByText("answered 404 Not Found")).toBeVisible({ timeout: 30_000 });

  await page.getByLabel("Capture a site").fill(site.host);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("listitem").filter({ hasText: "Primary colour" })).toContainText("#15803d", {
    timeout: 30_000,
  });
  expect((await axeOn(page).include("main").analyze()).violations).toEqual([]);

  const screenshot = page.getByRole("button", { name: "Pick from the screenshot" });
  const scale = ((await screenshot.boundingBox())?.width ?? 0) / 1280;
  await screenshot.click({ position: { x: 100 * scale, y: 354 * scale } });
  await expect(page.getByRole("dialog")).toContainText("Book a visit");
  await page.getByRole("textbox", { name: "Comment" }).fill("Buttons like this");
  await page.getByRole("button", { name: "Save pick" }).click();
  await expect(page.getByRole("listitem").filter({ hasText: "Buttons like this" })).toContainText("#start");

  await page.getByRole("radio", { name: "Colour" }).check();
  await screenshot.press("ArrowUp");
  await screenshot.press("Enter");
  await expect(page.getByRole("dialog")).toContainText("#111827");
  await page.getByLabel("Use in the brand as").selectOption("secondary");
  await page.getByRole("button", { name: "Save pick" }).click();
  await expect(page.getByText("The brand has been updated.")).toBeVisible();
  expect((await api.brand.get({ project: project.id })).brand.colors.secondary).toBe("#111827");
});

test("the command prints a brand with no server, and exits by the kind of failure", async () => {
  const { code, stdout } = await launchloom(["capture", site.host, "--json"]);
  expect(code).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({ colors: { primary: "#15803d" }, fonts: { body: "Fern Sans" } });
  expect(await launchloom(["capture", "./index.html"])).toMatchObject({ code: 2, stdout: "" });
  const noBrowser = await launchloom(["capture", site.host], { env: { LAUNCHLOOM_CHROMIUM: "/no/such/browser" } });
  expect(noBrowser).toMatchObject({ code: 1, stderr: expect.stringContaining("needs Chromium") });
});
