import { db, type ChatTurn, type Transaction } from "@/lib/platform/database";
import { storableText } from "@/lib/platform/text";
import { closeMessages, CUT_SHORT } from "../agent/history";
import { applyEvent, emptyReply } from "../reply";
import type { ChatEvent, NumberedEvent, Stopped, TurnFailure } from "../schemas";
import { turnChanges, turnsHere } from "./local";
import { usageOfTurn } from "./usage";

export interface Ending {
  stopped?: Stopped;
  failure?: TurnFailure;
}

const INTERRUPTED = { code: "interrupted", message: "The server stopped during this reply. Try again, or carry on." };

export async function eventsOf(tx: Transaction, turnId: string): Promise<NumberedEvent[]> {
  const rows = await tx.chatEvent.findMany({ where: { turnId }, orderBy: { number: "asc" } });
  return rows.map(({ number, type, data }) => ({ number, type, data: JSON.parse(data) }) as NumberedEvent);
}

async function finish(tx: Transaction, turn: ChatTurn, { stopped, failure }: Ending): Promise<void> {
  const events = await eventsOf(tx, turn.id);
  const soFar = events.reduce(applyEvent, emptyReply(turn.afterEvent));
  const usage = await usageOfTurn(tx, turn.id);
  const openCalls = soFar.calls.filter(({ outcome }) => !outcome);
  const closing: ChatEvent[] = [
    ...openCalls.map(({ name }) => ({ type: "tool_result", data: { name, ...CUT_SHORT } }) as const),
    failure
      ? { type: "error", data: { ...failure, ...(usage.totalTokens > 0 && { usage }) } }
      : { type: "done", data: { usage, stopped } },
  ];
  const numbered = closing.map((event, index) => ({ ...event, number: turn.lastEvent + 1 + index }));
  const reply = numbered.reduce(applyEvent, soFar);
  const unsaved = events.map(({ type, number, data }) =>
    type === "token" && number > turn.savedThrough ? data.content : "",
  );
  await tx.chatEvent.createMany({
    data: numbered.map(({ number, type, data }) => ({ turnId: turn.id, number, type, data: JSON.stringify(data) })),
  });
  await tx.chatTurn.update({
    where: { id: turn.id },
    select: { id: true },
    data: {
      lastEvent: reply.lastEvent,
      reply: JSON.stringify(reply),
      replyText: storableText(reply.text),
      modelMessages: JSON.stringify(closeMessages(JSON.parse(turn.modelMessages), unsaved.join(""))),
    },
  });
}

/**
 * Every turn ends here, from whichever process: finished, failed, cancelled or abandoned. The first ending wins, and
 * the process that runs the turn stops when it finds it over. Gives whether this ending was the first.
 */
export async function endTurn(turnId: string, ending: Ending, onlyIfLapsed = false): Promise<boolean> {
  const wasFirst = await db().$transaction(async (tx) => {
    const running = await tx.$queryRaw<unknown[]>`
      SELECT 1 FROM chat_turns
      WHERE id = ${turnId}::uuid AND reply IS NULL AND (NOT ${onlyIfLapsed} OR lease_until < now()) FOR UPDATE`;
    if (running.length === 0) return false;
    await finish(tx, await tx.chatTurn.findUniqueOrThrow({ where: { id: turnId } }), ending);
    return true;
  });
  if (wasFirst) {
    turnsHere().get(turnId)?.abort();
    turnChanges().emit(turnId);
  }
  return wasFirst;
}

/** Ends a turn whose process has stopped renewing its lease. One that runs here is alive, however late it is. */
export async function endIfAbandoned(turnId: string): Promise<boolean> {
  return !turnsHere().has(turnId) && endTurn(turnId, { failure: INTERRUPTED }, true);
}

export function runningTurnOf(conversationId: string): Promise<{ id: string; leaseUntil: Date } | null> {
  return db().chatTurn.findFirst({ where: { conversationId, reply: null }, select: { id: true, leaseUntil: true } });
}

/** Gives whether there was a turn to cancel. */
export async function cancelTurn(conversationId: string): Promise<boolean> {
  const turn = await runningTurnOf(conversationId);
  return turn !== null && endTurn(turn.id, { stopped: "cancelled" });
}
