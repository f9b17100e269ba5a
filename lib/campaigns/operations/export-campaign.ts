import * as z from "zod";
import { AppError } from "@/lib/platform/errors";
import { fileUrl, putDownload, readFile } from "@/lib/platform/files";
import { projectOperation } from "@/lib/projects";
import { buildExport } from "../export";
import { isOutdated } from "../jobs/recipe";
import { callToActionOn } from "../platforms";
import { ExportResult } from "../results";
import { campaignName } from "../store/campaigns";
import { countUnmade, loadCreatives, type Creatives } from "../store/creatives";
import { byCampaignId, CampaignId } from "./shared/access";
import { requireFittingCopy } from "./shared/copy";
import { loadBranded, requireReady } from "./shared/state";

/** Each slot's ad, or its bare image where it has no ad. */
async function picturesOf({ slots }: Creatives) {
  const pictures = slots.flatMap(({ placement, slide, ad, image }) => {
    const { data } = ad ?? image ?? {};
    const kind = ad ? ("composite" as const) : ("image" as const);
    return data
      ? [{ placement, slide, kind, headline: ad?.data.recipe.headline, format: data.format, sha256: data.sha256 }]
      : [];
  });
  return Promise.all(pictures.map(async ({ sha256, ...picture }) => ({ ...picture, bytes: await readFile(sha256) })));
}

function gapsIn({ slots, copy }: Creatives, brandVersion: number): string[] {
  const unmade = countUnmade(slots);
  const outdated = slots.filter((slot) => isOutdated(slot, copy?.data, brandVersion)).length;
  return [
    unmade > 0 && `${unmade} of the ${slots.length} ads have not been made yet.`,
    outdated > 0 && `${outdated} of the ads were made before the latest change to the copy, images or brand.`,
  ].filter((gap) => gap !== false);
}

export const exportCampaign = projectOperation({
  role: "viewer",
  via: byCampaignId,
  tool: { name: "exportCampaign", toolset: "campaigns" },
})
  .route({
    method: "POST",
    path: "/campaigns/{campaignId}/export",
    summary: "Export a campaign",
    description:
      "Use it after generateMixedMedia, for a ZIP of the named images, a copy sheet, and import files for Google " +
      "Ads Editor and Meta with everything paused. Nothing is published. If needs is not empty, ask the user and " +
      "export again.",
  })
  .input(
    z.object({
      campaignId: CampaignId,
      landingUrl: z
        .url({ protocol: /^https?$/ })
        .max(2000)
        .optional()
        .describe("Where the ads lead; the product's URL by default"),
      keywords: z.array(z.string().trim().min(1).max(80)).max(500).optional().describe("For Google Search"),
    }),
  )
  .output(ExportResult)
  .handler(async ({ input: { campaignId, ...answers }, context: { project } }) => {
    const { campaign, brand, brandVersion } = await loadBranded(campaignId, project.id);
    requireReady(campaign, "The campaign is not ready to export.");
    const { parameters } = campaign.reading;
    const creatives = await loadCreatives(campaign);
    if (!creatives.copy) {
      throw new AppError("VALIDATION_ERROR", "The campaign has no copy yet, so there is nothing to export.", {
        suggestions: ["Make its ads with generateMixedMedia first."],
      });
    }
    requireFittingCopy(creatives.copy, parameters);

    const { headlines, bodyText, callsToAction } = creatives.copy.data;
    const { bytes, warnings, ...contents } = await buildExport({
      name: campaignName(campaign),
      brandName: brand.name,
      parameters,
      copy: parameters.platforms.map((platform) => {
        const buttons = callsToAction.map((label) => callToActionOn(platform, label).label);
        return { platform, headlines, bodyText, callsToAction: buttons };
      }),
      images: await picturesOf(creatives),
      ...answers,
    });
    const downloadUrl = await fileUrl({
      sha256: await putDownload(bytes),
      name: contents.fileName,
      mediaType: "application/zip",
    });
    return { downloadUrl, ...contents, warnings: [...gapsIn(creatives, brandVersion), ...warnings] };
  });
