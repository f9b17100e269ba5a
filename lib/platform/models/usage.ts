import type { LanguageModelUsage } from "ai";
import * as z from "zod";

export interface Usage {
  model: string;
  inputTokens: number;
  outputTokens: number;
  /** Null where the provider does not report a cost. */
  costUsd: number | null;
}

const Cost = z.object({ cost: z.number() });
const OpenRouterMetadata = z.object({ openrouter: z.object({ usage: Cost }) });

export function reportedCost(call: { usage: { raw?: unknown }; providerMetadata?: unknown }): number | undefined {
  return (
    OpenRouterMetadata.safeParse(call.providerMetadata).data?.openrouter.usage.cost ??
    Cost.safeParse(call.usage.raw).data?.cost
  );
}

/** Adds one model call to a running total. */
export function addUsage(
  total: Usage | null,
  model: string,
  step: { usage: LanguageModelUsage; providerMetadata?: unknown },
): Usage {
  const cost = reportedCost(step);
  return {
    model,
    inputTokens: (total?.inputTokens ?? 0) + (step.usage.inputTokens ?? 0),
    outputTokens: (total?.outputTokens ?? 0) + (step.usage.outputTokens ?? 0),
    costUsd: cost === undefined ? (total?.costUsd ?? null) : (total?.costUsd ?? 0) + cost,
  };
}
