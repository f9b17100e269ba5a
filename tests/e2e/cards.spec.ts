import { readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { openCardHost } from "../support/card-host";
import { connectMcp } from "../support/mcp";
import { test as base, expect } from "./fixtures";

const BRIEF = "Get installs on Snapchat for our garden diary app Fernlog. Show it to US women aged 22-34.";

const test = base.extend<{ host: Awaited<ReturnType<typeof openCardHost>>; campaignId: string }>({
  host: async ({ page, api, baseURL }, provide) => {
    const { secret } = await api.account.createToken({ name: "Cards" });
    const mcp = await connectMcp(`${baseURL}/mcp`, secret);
    const host = await openCardHost(page, mcp);
    await provide(host);
    host.close();
    await mcp.client.close();
    expect(host.problems).toEqual([]);
  },
  campaignId: async ({ api, project }, provide) => {
    const { campaignId } = await api.campaigns.parseCampaignRequest({ project: project.id, input: `${BRIEF} $5k.` });
    await api.campaigns.updateCampaign({ campaignId, confirm: true });
    await provide(campaignId);
  },
});

test("the parameters card takes an answer and an edit, confirms, and hands back to the chat", async ({
  host,
  project,
  page,
}) => {
  const { card, heard } = host;
  await host.show("parseCampaignRequest", { project: project.id, input: BRIEF });
  await expect(card.getByRole("button", { name: "Confirm" })).toBeDisabled();
  await card.getByLabel("Your answer").fill("nine grand");
  await card.getByRole("button", { name: "Send answer" }).click();
  await expect(card.getByText("$9,000 in total")).toBeVisible();

  await card.getByRole("button", { name: "Edit" }).click();
  await card.getByLabel("Offer").fill("<b>20% off</b>");
  await card.getByRole("button", { name: "Save parameters" }).click();
  await expect(card.getByRole("definition").filter({ hasText: "<b>20% off</b>" })).toBeVisible();
  await card.getByRole("button", { name: "Confirm" }).click();
  await card.getByRole("button", { name: "Make ads" }).click();
  await expect.poll(() => heard.at(-1)).toMatch(/^message .*Make its ads/);
  expect(heard.filter((line) => line.startsWith("context"))).toHaveLength(3);

  const contentHeight = await card.locator("main").evaluate((main) => Math.ceil(main.getBoundingClientRect().height));
  await expect(page.locator("iframe")).toHaveCSS("height", `${contentHeight}px`);
});

test("the copy card counts as one types, saves and undoes", async ({ host, campaignId, api }) => {
  const { card } = host;
  await host.show("generateAdCopy", { campaignId, variations: 4 }, { theme: "dark" });
  await expect(card.getByLabel("Headline")).toHaveCount(4);
  await expect(card.locator("html")).toHaveCSS("color-scheme", "dark");
  const headline = card.getByLabel("Headline").first();
  const original = await headline.inputValue();

  await headline.fill("x".repeat(35));
  await expect(card.getByText("35/34")).toBeVisible();
  await expect(card.getByRole("button", { name: "Save copy" })).toBeDisabled();
  await headline.fill("Fernlog, from a card");
  await card.getByRole("button", { name: "Save copy" }).click();
  await expect(card.getByText("Version 2")).toBeVisible();
  expect((await api.campaigns.getCampaign({ campaignId })).copy?.headlines[0]).toBe("Fernlog, from a card");

  await card.getByRole("button", { name: "Undo" }).click();
  await expect(headline).toHaveValue(original);
});

test("the images and composites cards load their pictures and change them", async ({ host, campaignId, api }) => {
  const { card } = host;
  const picture = card.getByRole("img", { name: /^Snapchat/ });
  await host.show("generateAdImages", { campaignId });
  await expect(picture).toHaveJSProperty("naturalHeight", 1920);
  const first = await picture.getAttribute("src");
  await card.getByRole("button", { name: "Replace all" }).click();
  await card.getByRole("button", { name: "Draw new artwork" }).click();
  await expect(picture).not.toHaveAttribute("src", first ?? "");

  await host.show("generateMixedMedia", { campaignId });
  const [before] = (await api.campaigns.getCampaign({ campaignId })).assets;
  await card.getByRole("button", { name: /^Edit Snapchat/ }).click();
  await card.getByLabel("Headline").fill("Edited in a card");
  await card.getByRole("button", { name: "Save text" }).click();
  await expect(picture).toHaveAttribute("alt", /Edited in a card/);
  await expect(picture).toHaveJSProperty("naturalHeight", 1920);
  const [after] = (await api.campaigns.getCampaign({ campaignId })).assets;
  expect(new URL(after.imageUrl).pathname).toBe(new URL(before.imageUrl).pathname);
});

test("a card copes with a failure, and with a host that passes only text and allows no calls", async ({
  host,
  campaignId,
}) => {
  const { card } = host;
  await host.show("generateAdCopy", { campaignId: "nonsense" });
  await expect(card.getByRole("alert")).toContainText("getCampaignHistory");

  await host.show("generateAdCopy", { campaignId }, { serverTools: false, alter: ({ content }) => ({ content }) });
  await expect(card.getByLabel("Headline").first()).toHaveValue(/Fernlog/);
  await expect(card.getByLabel("Headline").first()).not.toBeEditable();
  await card.getByRole("button", { name: "Open in Launchloom" }).click();
  await expect.poll(() => host.heard.at(-1)).toContain(`/campaigns/${campaignId}`);
});

test("the brand card shows the palette and fonts that a tool has just set", async ({ host, project }) => {
  const { card } = host;
  await host.show("update_brand", {
    project: project.id,
    name: "<i>Fern</i>",
    colors: { primary: "#1f7a4d" },
    fonts: { heading: "Georgia" },
  });
  await expect(card.getByRole("heading", { level: 1 })).toHaveText("<i>Fern</i>");
  await expect(card.getByRole("definition")).toContainText(["#1f7a4d", "Georgia"]);
  await expect(card.getByText("Send invite").first()).toHaveCSS("background-color", "rgb(31, 122, 77)");
});

test("the run card follows a run to its end, and opens its download through the host", async ({
  host,
  project,
  request,
}) => {
  const { card, heard } = host;
  await host.show("generate_app", {
    project: project.id,
    openapi: readFileSync("public/examples/openapi.yaml", "utf8"),
  });
  await card.getByRole("button", { name: "Download ZIP" }).click({ timeout: 60_000 });
  await expect(card.getByRole("list", { name: "Stages" }).getByText("Done")).toHaveCount(6);

  await expect.poll(() => heard.at(-1)).toMatch(/^link /);
  const zip = await request.get(JSON.parse(heard.at(-1)?.slice("link ".length) ?? "").url);
  expect(Object.keys(unzipSync(await zip.body()))).toContain("react/package.json");

  await card.getByRole("button", { name: "Open preview" }).click();
  await expect.poll(() => heard.at(-1)).toMatch(/^link .*\/api\/previews\//);
});
