import * as z from "zod";
import { Cursor } from "@/lib/platform/operation/paging";
import { projectOperation } from "@/lib/projects";
import { checkCopy } from "../core";
import { isDrawing } from "../jobs/dispatch";
import { CampaignDetail } from "../results";
import { shorten } from "../store/campaigns";
import { choicesIn, countUnmade, loadCreatives } from "../store/creatives";
import { totalUsage } from "../store/usage";
import { byCampaignId, CampaignId } from "./shared/access";
import { presentCopy, presentPictures } from "./shared/present";
import { pageOfPictures, takeWithin } from "./shared/size";
import { loadBranded, presentCampaign, settingOf } from "./shared/state";

const LONGEST_MESSAGE = 1500;
const ROOM_FOR_BRIEF = 2500;

export const getCampaign = projectOperation({
  role: "viewer",
  via: byCampaignId,
  tool: { name: "getCampaign", toolset: "campaigns", outsideText: true, card: "campaign" },
})
  .route({
    method: "GET",
    path: "/campaigns/{campaignId}",
    summary: "Get a campaign",
    description:
      "Use it to read a campaign's parameters, findings, copy, composites (assets) and images, with fresh file URLs " +
      "and the model usage so far. With nextCursor, call again for more pictures. Edit an asset with updateAsset.",
  })
  .input(z.object({ campaignId: CampaignId, cursor: Cursor }))
  .output(CampaignDetail)
  .handler(async ({ input, context: { project } }) => {
    const branded = await loadBranded(input.campaignId, project.id);
    const { campaign, brand, brandVersion } = branded;
    // Asked first: a job that ends between the two reads must not look finished with its pictures absent.
    const drawing = await isDrawing(campaign.id);
    const [creatives, usage] = await Promise.all([loadCreatives(campaign), totalUsage(campaign.id)]);
    const messages = campaign.brief.map((text) => shorten(text, LONGEST_MESSAGE));
    const { copy } = creatives;
    const findings = copy ? checkCopy(copy.data, campaign.reading.parameters) : [];
    const breaches = findings.filter(({ severity }) => severity === "error");
    const rest = {
      ...presentCampaign(campaign, brand),
      projectId: project.id,
      brief: takeWithin(messages, ROOM_FOR_BRIEF),
      setting: settingOf(branded),
      copy: copy ? presentCopy(copy, breaches) : null,
      layout: choicesIn(creatives.slots).layout,
      unmade: countUnmade(creatives.slots),
      usage,
      drawing,
    };
    return { ...rest, ...pageOfPictures(await presentPictures(creatives, brandVersion), rest, input.cursor) };
  });
