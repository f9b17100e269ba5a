import { db, type Transaction } from "@/lib/platform/database";
import { log } from "@/lib/platform/log";
import type { Usage } from "@/lib/platform/models/usage";
import { toAppError } from "@/lib/platform/operation/failure";
import { sumUsage } from "../reply";
import type { TurnUsage } from "../schemas";

interface OpenUsage {
  inputTokens: number;
  /** Takes the provider's figures, or else an estimate of what it wrote. */
  settle(usage: Usage | { outputTokens: number }): Promise<unknown>;
  /** For a call that the provider refused, which costs nothing. */
  discard(): Promise<unknown>;
}

const warn = (err: unknown) => log().warn({ err }, "Could not record a model's usage");

/** Records an estimate before the call, since one that is cancelled or dies with its process is billed all the same. */
export async function openUsage(
  { id: turnId, userId }: { id: string; userId: string },
  model: string,
  inputTokens: number,
): Promise<OpenUsage> {
  const table = db().chatModelUsage;
  const data = { userId, turnId, model, inputTokens, outputTokens: 0, estimated: true };
  const where = await table.create({ data, select: { id: true } }).catch((error) => Promise.reject(toAppError(error)));
  return {
    inputTokens,
    settle: (usage) => table.updateMany({ where, data: { ...usage, estimated: !("model" in usage) } }).catch(warn),
    discard: () => table.deleteMany({ where }).catch(warn),
  };
}

export async function usageOfTurn(tx: Transaction, turnId: string): Promise<TurnUsage> {
  const calls = await tx.chatModelUsage.findMany({ where: { turnId } });
  return sumUsage(
    calls.map(({ inputTokens, outputTokens, costUsd, estimated }) => ({
      promptTokens: inputTokens,
      completionTokens: outputTokens,
      costUsd: costUsd ?? undefined,
      estimated,
    })),
  );
}
