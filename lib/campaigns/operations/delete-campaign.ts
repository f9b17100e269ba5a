import * as z from "zod";
import { db } from "@/lib/platform/database";
import { projectOperation } from "@/lib/projects";
import { byCampaignId, CampaignId } from "./shared/access";

export const deleteCampaign = projectOperation({ role: "editor", via: byCampaignId })
  .route({
    method: "DELETE",
    path: "/campaigns/{campaignId}",
    summary: "Delete a campaign",
    description: "Deletes a campaign with every version of its assets. This cannot be undone.",
  })
  .input(z.object({ campaignId: CampaignId }))
  .output(z.object({ campaignId: z.string().describe("The campaign that was deleted") }))
  .handler(async ({ input: { campaignId } }) => {
    await db().campaign.deleteMany({ where: { id: campaignId } });
    return { campaignId };
  });
