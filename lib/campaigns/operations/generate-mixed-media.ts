import * as z from "zod";
import { AppError } from "@/lib/platform/errors";
import { projectOperation } from "@/lib/projects";
import { LAYOUT_IDS } from "../images/layouts";
import { runImageTask, type Call } from "../jobs/dispatch";
import { MixedMediaResult } from "../results";
import type { Choices } from "../store/asset-data";
import { choicesIn, loadCreatives } from "../store/creatives";
import { byCampaignId, CampaignId, ReplaceEdits } from "./shared/access";
import { requireFittingCopy, writeAndSave, type CopyOutcome } from "./shared/copy";
import { originOf } from "./shared/origin";
import { presentCopy, presentImage, presentPictures } from "./shared/present";
import { pageOfPictures } from "./shared/size";
import { openForCreatives, type Branded } from "./shared/state";

const Input = z.object({
  campaignId: CampaignId,
  variation: z.int().min(1).optional().describe("Which variation of the copy to use, from 1"),
  layout: z
    .enum(["auto", ...LAYOUT_IDS])
    .optional()
    .describe("auto suits the layout to each picture"),
  replaceEdits: ReplaceEdits,
});

async function ensureCopy(branded: Branded, call: Call): Promise<CopyOutcome> {
  const { copy } = await loadCreatives(branded.campaign);
  if (copy) {
    requireFittingCopy(copy, branded.campaign.reading.parameters);
    return { asset: copy, saved: true, notices: [] };
  }
  try {
    return await writeAndSave(branded, undefined, { userId: call.context.caller.userId, signal: call.signal });
  } catch (error) {
    // Another call wrote the missing copy first, which serves as well.
    if (error instanceof AppError && error.code === "CONFLICT") return ensureCopy(branded, call);
    throw error;
  }
}

function choicesOf({ variation, layout }: z.infer<typeof Input>, variations: number): Partial<Choices> {
  if (variation !== undefined && variation > variations) {
    throw new AppError("VALIDATION_ERROR", `There is no variation ${variation}: the copy has ${variations}.`, {
      suggestions: [`Choose one from 1 to ${variations}.`],
    });
  }
  return {
    ...(variation !== undefined && { variation: variation - 1 }),
    ...(layout && { layout: layout === "auto" ? null : layout }),
  };
}

export const generateMixedMedia = projectOperation({
  role: "editor",
  via: byCampaignId,
  tool: {
    name: "generateMixedMedia",
    toolset: "campaigns",
    outsideText: true,
    card: "composites",
    idempotent: true,
    openWorld: true,
  },
})
  .route({
    method: "POST",
    path: "/campaigns/{campaignId}/composites",
    summary: "Make finished ads",
    description:
      "Use it for finished ads: the headline, button and logo on each placement's image, in the brand. Missing " +
      "copy and images are made on the way. Call it again after the copy, images or brand change; hand edits " +
      "are kept. Google Search gets separate copy and images instead. With nextCursor, getCampaign gives the rest. " +
      "Next: exportCampaign.",
  })
  .input(Input)
  .output(MixedMediaResult)
  .handler(async ({ input, context, signal }) => {
    const call = { context, signal };
    const opened = await openForCreatives(input.campaignId, context.project.id);
    const { asset: copy, ...written } = await ensureCopy(opened, call);
    if (!written.saved) return { assets: [], layout: null, copy: presentCopy(copy), ...opened.common, ...written };

    const choices = choicesOf(input, copy.data.headlines.length);
    const origin = await originOf({}, call);
    const task = { kind: "composites", origin, choices, replaceEdits: input.replaceEdits ?? false } as const;
    const { creatives, saved, notices } = await runImageTask(opened.campaign, task, call);

    const separate = creatives?.slots.flatMap(({ composite, image }) => (image && !composite ? [image] : [])) ?? [];
    const rest = {
      copy: presentCopy(creatives?.copy ?? copy),
      images: separate.length > 0 ? await Promise.all(separate.map(presentImage)) : undefined,
      layout: choicesIn(creatives?.slots ?? []).layout,
      ...opened.common,
      saved,
      notices: [...written.notices, ...notices, ...(creatives?.notes ?? []), ...opened.notices],
    };
    const all = creatives ? (await presentPictures(creatives, opened.brandVersion)).assets : [];
    const { assets, nextCursor } = pageOfPictures({ assets: all, images: [] }, rest);
    return { assets, ...rest, nextCursor };
  });
