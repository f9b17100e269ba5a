import { setTimeout as sleep } from "node:timers/promises";
import { db } from "@/lib/platform/database";
import type { RunningTurn } from "../agent/running-turn";
import type { ToolArguments } from "../schemas";

const POLL_MS = 150;

/** Waits for the user's answer, which any process may take. It covers this one call, with the input that was shown. */
export async function askApproval(
  { id, log, signal }: RunningTurn,
  request: { call: number; name: string; args: ToolArguments },
): Promise<boolean> {
  const row = { where: { id }, select: { approved: true } };
  await db().chatTurn.update({ ...row, data: { approvalCall: request.call, approved: null } });
  log.emit({ type: "approval_request", data: request });
  for (;;) {
    await sleep(POLL_MS, undefined, { signal });
    const approved = (await db().chatTurn.findUnique(row))?.approved;
    if (typeof approved !== "boolean") continue;
    log.emit({ type: "approval", data: { approved } });
    return approved;
  }
}

/** False when that call is not waiting for an answer. */
export async function recordApproval(conversationId: string, call: number, approved: boolean): Promise<boolean> {
  const { count } = await db().chatTurn.updateMany({
    where: { conversationId, reply: null, approvalCall: call, approved: null },
    data: { approved },
  });
  return count > 0;
}
