import { db } from "@/lib/platform/database";
import { log } from "@/lib/platform/log";
import type { CampaignDetail } from "../results";
import type { ModelUsage } from "../schemas";

/** Money is spent whether or not the work is kept, so this stands outside the save, and never fails a call. */
export async function recordUsage(
  campaignId: string,
  task: "brief" | "copy" | "images",
  usage: ModelUsage | null | undefined,
): Promise<void> {
  if (!usage) return;
  await db()
    .campaignModelUsage.create({ data: { campaignId, task, ...usage } })
    .catch((err: unknown) => log().warn({ err, campaignId, task, usage }, "Could not record a model's usage"));
}

export async function totalUsage(campaignId: string): Promise<CampaignDetail["usage"]> {
  const { _count: calls, _sum: sum } = await db().campaignModelUsage.aggregate({
    where: { campaignId },
    _count: true,
    _sum: { inputTokens: true, outputTokens: true, costUsd: true },
  });
  return { calls, inputTokens: sum.inputTokens ?? 0, outputTokens: sum.outputTokens ?? 0, costUsd: sum.costUsd };
}
