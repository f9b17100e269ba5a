import * as z from "zod";
import { projectOperation } from "@/lib/projects";
import { CopyResult } from "../results";
import { CopyDraft, MAX_VARIATIONS, MIN_VARIATIONS } from "../schemas";
import { loadCreatives } from "../store/creatives";
import { byCampaignId, CampaignId, ReplaceEdits } from "./shared/access";
import { saveDraft, writeAndSave } from "./shared/copy";
import { presentCopy } from "./shared/present";
import { openForCreatives } from "./shared/state";

export const generateAdCopy = projectOperation({
  role: "editor",
  via: byCampaignId,
  tool: { name: "generateAdCopy", toolset: "campaigns", outsideText: true, card: "copy", openWorld: true },
})
  .route({
    method: "POST",
    path: "/campaigns/{campaignId}/copy",
    summary: "Write ad copy",
    description:
      "Use it after confirming, for headlines, body text and calls to action that fit all the campaign's platforms. " +
      "To write them yourself, pass draft: it gets the same checks, and a refusal gives the limit that it broke. " +
      "Calling again makes a new version, and keeps variations edited by hand. Next: generateMixedMedia.",
  })
  .input(
    z.object({
      campaignId: CampaignId,
      variations: z.int().min(1).optional().describe(`How many, from ${MIN_VARIATIONS} to ${MAX_VARIATIONS}`),
      draft: CopyDraft.optional().describe("Your own copy; variation N is the Nth entry of each list"),
      replaceEdits: ReplaceEdits,
    }),
  )
  .output(CopyResult)
  .handler(async ({ input: { campaignId, draft, ...options }, context: { project, caller }, signal }) => {
    const opened = await openForCreatives(campaignId, project.id);
    const { copy: base } = await loadCreatives(opened.campaign);
    const {
      asset: copy,
      saved,
      notices,
    } = draft
      ? await saveDraft(opened, base, draft, caller.userId)
      : await writeAndSave(opened, base, { ...options, userId: caller.userId, signal });
    return {
      copy: presentCopy(copy),
      engine: copy.engine,
      ...opened.common,
      saved,
      notices: [...notices, ...opened.notices],
    };
  });
