import * as z from "zod";
import { db } from "@/lib/platform/database";
import { projectOperation } from "@/lib/projects";
import { AssetVersion } from "../results";
import { AssetContent } from "../store/asset-data";
import { loadAsset } from "../store/assets";
import { shorten } from "../store/campaigns";
import { AssetId, byAssetId } from "./shared/access";
import { pictureUrl } from "./shared/present";

const PAGE_SIZE = 20;

async function glimpseOf({ type, data }: AssetContent): Promise<Pick<AssetVersion, "headline" | "url">> {
  if (type === "copy") return { headline: shorten(data.headlines.join(" · "), 200) };
  return { url: await pictureUrl(data), headline: type === "image" ? undefined : shorten(data.recipe.headline, 200) };
}

export const listAssetVersions = projectOperation({
  role: "viewer",
  via: byAssetId,
  tool: { name: "listAssetVersions", toolset: "campaigns", cardOnly: true },
})
  .route({
    method: "GET",
    path: "/campaign-assets/{assetId}/versions",
    summary: "List an asset's versions",
    description: "Lists the versions of a campaign's copy, image or composite, newest first.",
  })
  .input(
    z.object({
      assetId: AssetId,
      cursor: z
        .string()
        .regex(/^\d{1,9}$/, "Pass nextCursor unchanged")
        .optional()
        .describe("The previous page's nextCursor"),
    }),
  )
  .output(
    z.object({
      versions: z.array(AssetVersion),
      nextCursor: z.string().optional().describe("Present when there is more"),
    }),
  )
  .handler(async ({ input: { assetId, cursor } }) => {
    const { type } = await loadAsset(assetId);
    const rows = await db().creativeAssetVersion.findMany({
      where: { assetId, version: cursor ? { lt: Number(cursor) } : undefined },
      orderBy: { version: "desc" },
      take: PAGE_SIZE,
      include: { author: { select: { name: true } } },
    });
    const versions = rows.map(async ({ version, change, brandVersion, author, createdAt, assetData }) => ({
      version,
      change,
      brandVersion,
      author: author?.name ?? null,
      createdAt: createdAt.toISOString(),
      ...(await glimpseOf(AssetContent.parse({ type, data: assetData }))),
    }));
    const oldest = rows.at(-1)?.version ?? 1;
    return { versions: await Promise.all(versions), nextCursor: oldest > 1 ? String(oldest) : undefined };
  });
