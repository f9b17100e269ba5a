import { isDeepStrictEqual } from "node:util";
import * as z from "zod";
import { projectOperation } from "@/lib/projects";
import { Label } from "@/lib/projects/schemas";
import { applyPatch } from "../core";
import { CampaignResult } from "../results";
import { ParametersPatch } from "../schemas";
import { keepsConfirmation, replaceCampaign, staleCampaign } from "../store/campaigns";
import { trySaving } from "../store/outage";
import { BaseVersion, byCampaignId, CampaignId } from "./shared/access";
import { requireAtMost } from "./shared/size";
import { loadBranded, presentCampaign, requireReady } from "./shared/state";

const LARGEST_PARAMETERS = 7000;

export const updateCampaign = projectOperation({
  role: "editor",
  via: byCampaignId,
  tool: { name: "updateCampaign", toolset: "campaigns", outsideText: true, card: "parameters", idempotent: true },
})
  .route({
    method: "PATCH",
    path: "/campaigns/{campaignId}",
    summary: "Change or confirm a campaign",
    description:
      "Use it to set parameters directly, or to confirm them once the user agrees. Give only what changes: a list " +
      "replaces the earlier list, and null clears a value. Confirming is refused, and nothing is changed, while " +
      "a parameter is missing or any finding is an error. Next: generateAdCopy, or generateMixedMedia for finished ads.",
  })
  .input(
    z.object({
      campaignId: CampaignId,
      parameters: ParametersPatch.optional().describe("The values to change"),
      confirm: z.boolean().optional().describe("True once the user has agreed to the parameters"),
      name: Label(100).optional().describe("What to call the campaign"),
      baseVersion: BaseVersion,
    }),
  )
  .output(CampaignResult)
  .handler(async ({ input, context: { project } }) => {
    const { campaign: earlier, brand } = await loadBranded(input.campaignId, project.id);
    if (input.baseVersion !== undefined && input.baseVersion !== earlier.version)
      throw staleCampaign(input.baseVersion);

    const reading = input.parameters ? applyPatch(earlier.reading, input.parameters) : earlier.reading;
    if (input.parameters) {
      requireAtMost(LARGEST_PARAMETERS, reading.parameters, "The parameters", "List fewer places or demographics.");
    }
    const changed = {
      ...earlier,
      reading,
      name: input.name ?? earlier.name,
      confirmed: keepsConfirmation(earlier, reading),
    };
    if (input.confirm) requireReady(changed, "The campaign cannot be confirmed yet, so nothing was changed.");
    changed.confirmed = input.confirm ?? changed.confirmed;
    if (isDeepStrictEqual(changed, earlier)) return { ...presentCampaign(earlier, brand), saved: true, notices: [] };

    const campaign = { ...changed, version: earlier.version + 1, updatedAt: new Date() };
    const outcome = await trySaving(() => replaceCampaign(campaign), "Repeat the change in a moment.");
    return { ...presentCampaign(campaign, brand), ...outcome };
  });
