import * as z from "zod";
import { projectOperation } from "@/lib/projects";
import { ORIGINS } from "../jobs/backgrounds";
import { runImageTask } from "../jobs/dispatch";
import { ImagesResult } from "../results";
import { byCampaignId, CampaignId, ReplaceEdits } from "./shared/access";
import { Direction, originOf, Source } from "./shared/origin";
import { presentPictures } from "./shared/present";
import { pageOfPictures } from "./shared/size";
import { openForCreatives } from "./shared/state";

const MOST_FILES = 10;

export const generateAdImages = projectOperation({
  role: "editor",
  via: byCampaignId,
  tool: { name: "generateAdImages", toolset: "campaigns", card: "images", openWorld: true },
})
  .route({
    method: "POST",
    path: "/campaigns/{campaignId}/images",
    summary: "Make ad images",
    description:
      "Use it to make or replace the backgrounds, which have no text, at the exact size of every placement. Uploads " +
      "and URLs are cropped around their subject. With neither, the image service generates them if there is one; " +
      "otherwise brand artwork is drawn. generateMixedMedia then puts the copy on them.",
  })
  .input(
    z.object({
      campaignId: CampaignId,
      uploadIds: z.array(z.string()).max(MOST_FILES).optional().describe("Pictures from create_upload"),
      imageUrls: z.array(z.string().max(4000)).max(MOST_FILES).optional().describe("Pictures to fetch"),
      source: Source,
      direction: Direction,
      replaceEdits: ReplaceEdits,
    }),
  )
  .output(ImagesResult)
  .handler(async ({ input, context, signal }) => {
    const opened = await openForCreatives(input.campaignId, context.project.id);
    const origin = await originOf(input, { context, signal });
    const task = { kind: "images", origin, replaceEdits: input.replaceEdits ?? false } as const;
    const { creatives, saved, notices } = await runImageTask(opened.campaign, task, { context, signal });

    const rest = {
      engine: ORIGINS[origin.source].engine,
      ...opened.common,
      saved,
      notices: [...notices, ...(creatives?.notes ?? []), ...opened.notices],
    };
    const all = creatives ? (await presentPictures(creatives, opened.brandVersion)).images : [];
    const { images, nextCursor } = pageOfPictures({ assets: [], images: all }, rest);
    return { images, ...rest, nextCursor };
  });
