import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { unzipSync } from "fflate";
import sharp from "sharp";
import { expect, test } from "./fixtures";
import { axeOn } from "./page-checks";

const BRIEF = "Get installs on Pinterest for our garden diary app Fernlog. Show it to US women aged 22-34.";

const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });

async function expectSound(page: Page) {
  const { violations } = await axeOn(page).include("main").analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}

test("on a phone, a brief becomes an ad that is edited, undone and exported", async ({ page, project }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto(`/p/${project.id}/campaigns`);
  await button(page, "Use an example").click();
  await expect(page.getByLabel("Brief")).not.toBeEmpty();
  await page.getByLabel("Brief").fill(BRIEF);
  await page.reload();
  await expect(page.getByLabel("Brief")).toHaveValue(BRIEF);
  await button(page, "Read brief").click();

  await expect(button(page, "Confirm")).toBeDisabled();
  await expect(page.getByText("Read by rules")).toBeVisible();
  await expectSound(page);
  await page.getByLabel("Your answer").fill("nine grand");
  await button(page, "Send answer").click();
  await expect(page.locator("dl > div", { hasText: "Budget" }).first()).toContainText(/\$9,000 in total.*nine grand/);
  await button(page, "Confirm").click();
  await button(page, "Make ads").click();

  const ad = page.getByRole("img", { name: /^Pinterest/ });
  await expect(ad).toHaveJSProperty("naturalHeight", 1500);
  await expectSound(page);
  await button(page, /^Edit Pinterest/).click();
  await page.getByLabel("Headline").fill("Written by hand");
  await button(page, "Save text").click();
  await expect(ad).toHaveAttribute("alt", /Written by hand/);
  const retitled = await ad.getAttribute("src");

  const buffer = await sharp({ create: { width: 800, height: 1200, channels: 3, background: "teal" } })
    .png()
    .toBuffer();
  await page.getByRole("radio", { name: "Upload" }).check();
  await page.getByLabel("Choose or drop a picture").setInputFiles({ name: "teal.png", mimeType: "image/png", buffer });
  await expect(ad).not.toHaveAttribute("src", retitled ?? "");
  await expect(ad).toHaveAttribute("alt", /Written by hand/);
  await button(page, "Undo").click();
  await expect(ad).toHaveAttribute("src", retitled ?? "");
  await button(page, "Versions").click();
  await expect(page.getByRole("list", { name: "Versions" }).getByRole("listitem")).toHaveCount(4);
  await expectSound(page);
  await button(page, "All ads").click();
  await expect(button(page, /^Edit Pinterest/)).toBeFocused();

  await button(page, "Export").click();
  await page.getByLabel("Landing page").fill("fernlog.example/start");
  await button(page, "Prepare ZIP").click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "Download ZIP" }).click(),
  ]);
  expect(Object.keys(unzipSync(await readFile(await download.path()))).join()).toMatch(/pinterest.*\.jpg/);
});

test("a draft of the copy outlives a reload and a conflict, and the ads follow once it is saved", async ({
  page,
  project,
  api,
}) => {
  const { campaignId } = await api.campaigns.parseCampaignRequest({ project: project.id, input: `${BRIEF} $5k.` });
  const { copy } = await api.campaigns.generateMixedMedia({ campaignId });
  const headline = page.getByLabel("Headline").first();
  await page.goto(`/p/${project.id}/campaigns/${campaignId}?tab=copy`);
  await expect(async () => {
    await headline.fill("Fernlog, my way");
    await expect(page.getByText("15/100")).toBeVisible({ timeout: 500 });
  }).toPass();
  await Promise.all([page.waitForResponse(/getCampaign/), page.reload()]);
  await expect(headline).toHaveValue("Fernlog, my way");

  await api.campaigns.updateAsset({ assetId: copy.id, headlines: copy.headlines.with(0, "Fernlog, their way") });
  await button(page, "Save copy").click();
  await expect(page.getByText("This has changed since you began editing.")).toBeVisible();
  await expect(headline).toHaveValue("Fernlog, my way");
  await expectSound(page);
  await button(page, "Save copy").click();
  await expect(page.getByText("Version 3")).toBeVisible();

  await page.getByRole("tab", { name: "Ads" }).click();
  await button(page, "Update ads").click();
  await expect(page.getByRole("img", { name: /Fernlog, my way/ })).toBeVisible();
});

test("history is searched, and a campaign is edited in the form, duplicated and deleted", async ({
  page,
  project,
  api,
}) => {
  for (const input of [`${BRIEF} $5k.`, "Reddit ads for students, $900"]) {
    await api.campaigns.parseCampaignRequest({ project: project.id, input });
  }
  const rows = page.getByRole("table", { name: "Campaigns" }).getByRole("link");
  await page.goto(`/p/${project.id}/campaigns`);
  await expect(rows).toHaveCount(2);
  await expectSound(page);
  await page.getByLabel("Search campaigns").fill("garden");
  await expect(rows).toHaveText(["Fernlog"]);
  await rows.click();

  await button(page, "Edit").click();
  await page.getByLabel("Snapchat", { exact: true }).check();
  await page.getByLabel("Pinterest share").fill("70");
  await page.getByLabel("Snapchat share").fill("30");
  await page.getByLabel("Places").fill("Berlin");
  await expectSound(page);
  await button(page, "Save parameters").click();
  await expect(page.getByText("Pinterest (70%), Snapchat (30%)")).toBeVisible();
  await expect(page.getByText("Berlin, Germany")).toBeVisible();

  await button(page, "More actions").click();
  await page.getByRole("menuitem", { name: "Duplicate" }).click();
  await button(page, "Duplicate").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Fernlog (copy)");
  await button(page, "More actions").click();
  await page.getByRole("menuitem", { name: "Delete" }).click();
  await button(page, "Delete campaign").click();
  await expect(rows).toHaveText([/^Reddit/, "Fernlog"]);
});
