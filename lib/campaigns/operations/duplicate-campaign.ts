import { randomUUID } from "node:crypto";
import * as z from "zod";
import { db } from "@/lib/platform/database";
import { projectOperation } from "@/lib/projects";
import { Label } from "@/lib/projects/schemas";
import { CampaignState } from "../results";
import { loadAssets, revise, saveRevisions } from "../store/assets";
import { campaignName, insertCampaign, shorten } from "../store/campaigns";
import { byCampaignId, CampaignId } from "./shared/access";
import { loadBranded, presentCampaign } from "./shared/state";

export const duplicateCampaign = projectOperation({ role: "editor", via: byCampaignId })
  .route({
    method: "POST",
    path: "/campaigns/{campaignId}/duplicate",
    summary: "Duplicate a campaign",
    description:
      "Copies the brief, the parameters and the latest version of each asset into a new, unconfirmed campaign.",
  })
  .input(z.object({ campaignId: CampaignId, name: Label(100).optional().describe("What to call the new campaign") }))
  .output(CampaignState)
  .handler(async ({ input, context: { project, caller } }) => {
    const { campaign: original, brand } = await loadBranded(input.campaignId, project.id);
    const now = new Date();
    const campaign = {
      ...original,
      id: randomUUID(),
      userId: caller.userId,
      name: input.name ?? `${shorten(campaignName(original), 90)} (copy)`,
      version: 1,
      confirmed: false,
      createdAt: now,
      updatedAt: now,
    };
    const revisions = (await loadAssets(original.id)).map((asset) => {
      const { engine, brandVersion } = asset;
      return revise(asset, { campaignId: campaign.id, base: undefined, engine, brandVersion, change: "Duplicated" });
    });
    await db().$transaction(async (tx) => {
      await insertCampaign(campaign, tx);
      await saveRevisions(tx, revisions, caller.userId);
    });
    return presentCampaign(campaign, brand);
  });
