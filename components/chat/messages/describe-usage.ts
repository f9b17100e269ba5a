import { formatCount } from "@/components/ui/format";
import type { TurnUsage } from "@/lib/chat/schemas";

/** "1,240 tokens · $0.0004". Nothing where no model ran. */
export function describeUsage({ totalTokens, costUsd, estimated }: TurnUsage): string {
  if (totalTokens === 0) return "";
  const tokens = `${estimated ? "about " : ""}${formatCount(totalTokens, "token")}`;
  if (costUsd === undefined) return tokens;
  if (costUsd > 0 && costUsd < 0.0001) return `${tokens} · under $0.0001`;
  return `${tokens} · $${costUsd.toFixed(costUsd > 0 && costUsd < 1 ? 4 : 2)}`;
}
