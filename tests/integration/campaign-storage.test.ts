import { randomUUID } from "node:crypto";
import * as fc from "fast-check";
import { beforeAll, describe, expect, test } from "vitest";
import { applyPatch, emptyReading } from "@/lib/campaigns/core";
import { db } from "@/lib/platform/database";
import { confirmedCampaign, readyParameters, SEEDED } from "../support/campaigns";
import { failureOf, newUser, type TestUser } from "../support/users";

let user: TestUser;
beforeAll(async () => void (user = await newUser()));

async function wholeHistory({ api }: TestUser, filter: { project?: string; query?: string } = {}) {
  let page = await api.campaigns.getCampaignHistory(filter);
  const campaigns = [...page.campaigns];
  while (page.nextCursor) {
    page = await api.campaigns.getCampaignHistory({ ...filter, cursor: page.nextCursor });
    campaigns.push(...page.campaigns);
  }
  expect(page.total).toBe(campaigns.length);
  return campaigns;
}

describe("stored campaigns", () => {
  test("Property 26: a stored campaign is retrieved with equivalent parameters", async () => {
    const { campaigns } = user.api;
    await fc.assert(
      fc.asyncProperty(readyParameters, async (parameters) => {
        const { campaignId } = await campaigns.parseCampaignRequest({ input: "" });
        await campaigns.updateCampaign({ campaignId, parameters });
        const retrieved = await campaigns.getCampaign({ campaignId });
        expect(retrieved.parameters).toMatchObject(applyPatch(emptyReading(), parameters).parameters);
        expect(retrieved.parameters).toMatchObject({ id: campaignId, budget: parameters.budget });
      }),
      SEEDED,
    );
  });

  test("Property 28: history gives all of an advertiser's campaigns, and nobody else's", async () => {
    const advertisers = await Promise.all([newUser(), newUser(), newUser()]);
    const sideProjects = await Promise.all(advertisers.map(({ api }) => api.projects.create({ name: "Side" })));
    const made: string[][] = [[], [], []];
    await fc.assert(
      fc.asyncProperty(fc.nat(2), fc.boolean(), fc.string(), async (who, inSideProject, input) => {
        const project = inSideProject ? sideProjects[who].id : undefined;
        made[who].push((await advertisers[who].api.campaigns.parseCampaignRequest({ input, project })).campaignId);
        const history = await wholeHistory(advertisers[who]);
        expect(history.map(({ id }) => id).toSorted()).toEqual(made[who].toSorted());
      }),
      SEEDED,
    );
  });

  test("Property 29: a campaign keeps its advertiser, whoever edits or reads it", async () => {
    const members = await Promise.all([newUser(), newUser(), newUser()]);
    await Promise.all(members.map((member) => member.join(user.project.id, "editor")));
    const member = fc.nat(2).map((index) => members[index]);
    await fc.assert(
      fc.asyncProperty(member, member, fc.string(), async (advertiser, colleague, input) => {
        const { campaignId } = await advertiser.api.campaigns.parseCampaignRequest({ input, project: user.project.id });
        await colleague.api.campaigns.parseCampaignRequest({ campaignId, input: "Put it on Reddit" });
        const { parameters } = await colleague.api.campaigns.getCampaign({ campaignId });
        expect(parameters).toMatchObject({ userId: advertiser.userId, platforms: ["reddit"] });
      }),
      SEEDED,
    );
  });

  test.each([
    ["a NUL and half a surrogate pair", "Sell \0 tea \ud83d on Reddit"],
    ["90,000 characters", "Women 20-30 in Paris, Oslo and Peru want tea. ".repeat(2000)],
  ])("a brief with %s is stored, and its result stays small", async (_, input) => {
    const { campaignId, saved } = await user.api.campaigns.parseCampaignRequest({ input });
    expect(saved).toBe(true);
    expect(JSON.stringify(await user.api.campaigns.getCampaign({ campaignId })).length).toBeLessThan(25_000);
  });
});

describe("answering and confirming", () => {
  test("confirming and generating are refused until an answer supplies what is missing", async () => {
    const { campaigns } = user.api;
    const { campaignId, missing, status } = await campaigns.parseCampaignRequest({ input: "Reddit ads for students" });
    expect({ missing, status }).toEqual({ missing: ["budget"], status: "needs_input" });
    for (const refused of [
      campaigns.updateCampaign({ campaignId, confirm: true, name: "Lost" }),
      campaigns.generateAdCopy({ campaignId }),
    ].map(failureOf)) {
      expect(await refused).toMatchObject({ code: "VALIDATION_ERROR", details: { missing: ["budget"] } });
    }

    const answered = await campaigns.parseCampaignRequest({ campaignId, input: "$4,000" });
    expect(answered).toMatchObject({ campaignId, status: "ready", parameters: { platforms: ["reddit"] } });
    expect(answered.name).not.toBe("Lost");
    expect((await campaigns.updateCampaign({ campaignId, confirm: true })).status).toBe("confirmed");
    expect((await campaigns.getCampaign({ campaignId })).brief).toEqual(["Reddit ads for students", "$4,000"]);
  });

  test("an error finding blocks confirming, and the refusal gives the minimum", async () => {
    const { campaignId } = await user.api.campaigns.parseCampaignRequest({ input: "TikTok, women 20-30, $100" });
    const { message } = await failureOf(user.api.campaigns.updateCampaign({ campaignId, confirm: true }));
    expect(message).toContain("$20");
  });

  test("a confirmation survives a new name, but not new parameters", async () => {
    const campaignId = await confirmedCampaign(user);
    const update = async (change: object) =>
      (await user.api.campaigns.updateCampaign({ campaignId, ...change })).status;
    expect(await update({ name: "Spring" })).toBe("confirmed");
    expect(await update({ parameters: { kpis: ["reach"] } })).toBe("ready");
  });

  test("of two writes on one version, one is a conflict", async () => {
    const campaignId = await confirmedCampaign(user);
    const { version: baseVersion } = await user.api.campaigns.getCampaign({ campaignId });
    const writes = ["One", "Two"].map((name) => user.api.campaigns.updateCampaign({ campaignId, name, baseVersion }));
    const outcomes = await Promise.allSettled(writes);
    expect(
      outcomes.map((outcome) => (outcome.status === "rejected" ? outcome.reason.code : "saved")).toSorted(),
    ).toEqual(["CONFLICT", "saved"]);
  });
});

describe("history", () => {
  test("search ignores case and accents, needs every word, and takes wildcards literally", async () => {
    const searcher = await newUser();
    for (const input of ["Crème brûlée kits, 20% off, on Insta", "Creme eggs on Reddit", "200 kites"]) {
      await searcher.api.campaigns.parseCampaignRequest({ input });
    }
    const count = async (query: string) => (await wholeHistory(searcher, { query })).length;
    expect(await Promise.all(["CREME", "creme instagram", "20%", "_", "\\", " "].map(count))).toEqual([
      2, 1, 1, 0, 0, 3,
    ]);
  });

  test("search finds part of a word in any script, and no word whose parts merely occur", async () => {
    const searcher = await newUser();
    await searcher.api.campaigns.parseCampaignRequest({
      input: "観葉植物の定期便 🌱🌿🍀 for tearooms and roomy flats",
    });
    const count = async (query: string) => (await wholeHistory(searcher, { query })).length;
    expect(await Promise.all(["植物の定", "植", "🌱🌿🍀", "aroom", "tearoomy"].map(count))).toEqual([1, 1, 1, 1, 0]);
  });

  test("a named project narrows it", async () => {
    const { id: project } = await user.api.projects.create({ name: randomUUID() });
    const campaignId = await confirmedCampaign(user, "Reddit", project);
    expect(await wholeHistory(user, { project })).toMatchObject([
      { id: campaignId, status: "confirmed", name: "Fernlog" },
    ]);
  });

  test("a duplicate has the same copy and its own life", async () => {
    const { campaigns } = user.api;
    const campaignId = await confirmedCampaign(user);
    const { copy } = await campaigns.generateAdCopy({ campaignId });
    const duplicate = await campaigns.duplicateCampaign({ campaignId });
    await campaigns.deleteCampaign({ campaignId });

    expect(await db().creativeAssetVersion.count({ where: { assetId: copy.id } })).toBe(0);
    expect(await campaigns.getCampaign({ campaignId: duplicate.campaignId })).toMatchObject({
      name: "Fernlog (copy)",
      status: "ready",
      copy: { headlines: copy.headlines, version: 1, canUndo: false },
    });
  });
});
