import { randomUUID } from "node:crypto";
import * as z from "zod";
import { currentBrand } from "@/lib/brand";
import { storableText } from "@/lib/platform/text";
import { projectOperation } from "@/lib/projects";
import { ProjectRef } from "@/lib/projects/schemas";
import { readBrief } from "../agents";
import { CampaignResult } from "../results";
import { MAX_BRIEF_LENGTH } from "../schemas";
import { insertCampaign, keepsConfirmation, loadCampaign, replaceCampaign, type Campaign } from "../store/campaigns";
import { trySaving } from "../store/outage";
import { recordUsage } from "../store/usage";
import { byCampaignId } from "./shared/access";
import { presentCampaign, today } from "./shared/state";

/** The first message, and as many of the latest as one brief has room for. */
function withAnswer([first = "", ...answers]: string[], answer: string): string[] {
  let room = MAX_BRIEF_LENGTH;
  const dropped = [...answers, answer].findLastIndex((text) => (room -= text.length) < 0);
  return [first, ...[...answers, answer].slice(dropped + 1)];
}

export const parseCampaignRequest = projectOperation({
  role: "editor",
  via: byCampaignId,
  tool: { name: "parseCampaignRequest", toolset: "campaigns", outsideText: true, card: "parameters", openWorld: true },
})
  .route({
    method: "POST",
    path: "/campaigns",
    summary: "Read a campaign brief",
    description:
      "Use it to start an ad campaign from a brief in plain words, or to merge an answer into one. Gives the " +
      "budget, platforms, audience and goals with the words that each came from, checked against the platforms' " +
      "rules. Put its questions to the user rather than guessing, and send the answer back with campaignId. When " +
      "the status is ready, confirm with updateCampaign.",
  })
  .input(
    z.object({
      input: z.string().describe(`The user's own words, up to ${MAX_BRIEF_LENGTH} characters`),
      campaignId: z.string().optional().describe("The campaign that this answers or amends"),
      project: ProjectRef,
    }),
  )
  .output(CampaignResult)
  .handler(async ({ input, context: { project, caller }, signal }) => {
    const text = storableText(input.input);
    const earlier = input.campaignId === undefined ? undefined : await loadCampaign(input.campaignId);
    const { brand } = await currentBrand(project.id);
    const read = await readBrief(text, { earlier: earlier?.reading, today: today(), signal });

    const now = new Date();
    const result = { reading: read.output, engine: read.engine, updatedAt: now };
    const campaign: Campaign = earlier
      ? {
          ...earlier,
          ...result,
          brief: withAnswer(earlier.brief, text),
          version: earlier.version + 1,
          confirmed: keepsConfirmation(earlier, read.output),
        }
      : {
          ...result,
          id: randomUUID(),
          projectId: project.id,
          userId: caller.userId,
          name: null,
          brief: [text],
          version: 1,
          confirmed: false,
          createdAt: now,
        };
    const { saved, notices } = await trySaving(
      () => (earlier ? replaceCampaign(campaign) : insertCampaign(campaign)),
      "Send the same words again in a moment.",
    ).finally(() => recordUsage(campaign.id, "brief", read.usage));
    return { ...presentCampaign(campaign, brand), saved, notices: [...notices, ...read.notices] };
  });
