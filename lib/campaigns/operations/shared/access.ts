import * as z from "zod";
import { db } from "@/lib/platform/database";
import { byObjectId } from "@/lib/projects";

export const CampaignId = z.string().describe("From parseCampaignRequest or getCampaignHistory");
export const AssetId = z.string().describe("The id of a campaign's copy, image or composite");
export const BaseVersion = z.int().min(1).optional().describe("The version that you saw; any later one is a conflict");
export const ReplaceEdits = z.boolean().optional().describe("Also replace what was edited by hand");

export const byCampaignId = byObjectId({
  field: "campaignId",
  noun: "campaign",
  suggestion: "List your campaigns with getCampaignHistory.",
  async projectIdOf(id) {
    return (await db().campaign.findUnique({ where: { id }, select: { projectId: true } }))?.projectId;
  },
});

export const byAssetId = byObjectId({
  field: "assetId",
  noun: "asset",
  suggestion: "List a campaign's assets with getCampaign.",
  async projectIdOf(id) {
    const campaign = await db().campaign.findFirst({
      where: { assets: { some: { id } } },
      select: { projectId: true },
    });
    return campaign?.projectId;
  },
});
