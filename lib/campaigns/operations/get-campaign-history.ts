import * as z from "zod";
import { db } from "@/lib/platform/database";
import { Cursor, NextCursor, pageQuery, toPage } from "@/lib/platform/operation/paging";
import { allProjectsOf, projectOperation } from "@/lib/projects";
import { CampaignSummary, MOST_COUNTED } from "../results";
import type { StoredAsset } from "../store/asset-data";
import { assetFromRow } from "../store/assets";
import { campaignName, fromRow, type Campaign } from "../store/campaigns";
import { arrangeCreatives } from "../store/creatives";
import { matching, WITHOUT_SEARCH_COLUMNS } from "../store/search";
import { pictureUrl } from "./shared/present";
import { reviewOf, statusOf } from "./shared/state";

const PAGE_SIZE = 20;

async function summarise(campaign: Campaign, assets: StoredAsset[]): Promise<CampaignSummary> {
  const { id, projectId, userId, reading } = campaign;
  const { platforms, budget, kpis } = reading.parameters;
  const ads = arrangeCreatives(reading.parameters, assets).slots.flatMap(({ ad }) => (ad ? [ad.data] : []));
  const cover = ads.find((ad) => ad.width === ad.height) ?? ads[0];
  return {
    id,
    name: campaignName(campaign),
    projectId,
    userId,
    status: statusOf(campaign, reviewOf(campaign)),
    platforms,
    budget,
    kpis: kpis.slice(0, 5),
    ads: ads.length,
    thumbnailUrl: cover ? await pictureUrl(cover) : null,
    createdAt: campaign.createdAt.toISOString(),
    updatedAt: campaign.updatedAt.toISOString(),
  };
}

export const getCampaignHistory = projectOperation({
  role: "viewer",
  tool: { name: "getCampaignHistory", toolset: "campaigns", outsideText: true, card: "history" },
})
  .route({
    method: "GET",
    path: "/campaigns",
    summary: "List or search campaigns",
    description: "Use it to find a campaign; the newest come first. Then getCampaign gives its parameters and assets.",
  })
  .input(
    z.object({
      project: z.string().optional().describe("Project name or id; omit for all your projects"),
      query: z.string().max(200).optional().describe("Words to find in the name, brief, platforms, audience or goals"),
      cursor: Cursor,
    }),
  )
  .output(
    z.object({
      campaigns: z.array(CampaignSummary),
      total: z.int().describe(`How many match, on all pages. Counting stops at ${MOST_COUNTED}`),
      nextCursor: NextCursor,
    }),
  )
  .handler(async ({ input, context: { project, caller } }) => {
    const projects = input.project?.trim() ? [project] : await allProjectsOf(caller.userId);
    const where = { projectId: { in: projects.map(({ id }) => id) }, AND: matching(input.query) };
    const page = pageQuery(input.cursor, PAGE_SIZE);
    const found = await db().campaign.findMany({
      ...page,
      where: { ...page.where, ...where },
      omit: WITHOUT_SEARCH_COLUMNS,
      include: { assets: { where: { assetType: "mixed_media" }, omit: { slot: true } } },
    });
    const isAll = !input.cursor && found.length <= PAGE_SIZE;
    const total = isAll
      ? found.length
      : await db().campaign.count({ where, orderBy: page.orderBy, take: MOST_COUNTED });
    const { rows, nextCursor } = toPage(found, PAGE_SIZE);
    const campaigns = rows.map(({ assets, ...row }) => summarise(fromRow(row), assets.map(assetFromRow)));
    return { campaigns: await Promise.all(campaigns), total, nextCursor };
  });
