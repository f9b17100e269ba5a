import { db } from "@/lib/platform/database";
import { pool } from "@/lib/platform/database/pool";
import { endIfAbandoned } from "./end-turn";
import { turnChanges, turnsHere } from "./local";

const POLL_MS = 80;
const POLL_HERE_MS = 1000;
const PAGE = 2000;

/** `data` is JSON on one line. */
export type StoredEvent = [number: number, type: string, data: string];

interface Reading {
  isOver: boolean;
  hasLapsed: boolean;
  events: StoredEvent[] | null;
}

// One statement, so that a turn which is seen to be over is seen with its last event.
const READ = `
  SELECT reply IS NOT NULL AS "isOver", lease_until < now() AS "hasLapsed",
    (SELECT json_agg(json_build_array(number, type, data) ORDER BY number)
     FROM chat_events WHERE turn_id = $1 AND number > $2::bigint AND number <= $2::bigint + ${PAGE}) AS events
  FROM chat_turns WHERE id = $1`;

/** A turn's events after a number, in batches, until it ends. A batch is empty while the turn has nothing to say. */
export async function* followTurn(turnId: string, after: number): AsyncGenerator<StoredEvent[]> {
  let wake = () => {};
  const onChange = () => wake();
  turnChanges().on(turnId, onChange);
  try {
    for (let last = after; ;) {
      // Armed before the read, so that a change during it is not missed.
      const { promise: changed, resolve } = Promise.withResolvers<void>();
      wake = resolve;
      const [turn] = (await pool().query<Reading>(READ, [turnId, last])).rows;
      if (!turn) return;
      const events = turn.events ?? [];
      last = events.at(-1)?.[0] ?? last;
      yield events;
      if (events.length === PAGE) continue;
      if (turn.isOver) return;
      if (turn.hasLapsed) await endIfAbandoned(turnId);
      const timer = setTimeout(resolve, turnsHere().has(turnId) ? POLL_HERE_MS : POLL_MS);
      await changed;
      clearTimeout(timer);
    }
  } finally {
    turnChanges().off(turnId, onChange);
  }
}

/** The same, over all the turns that the conversation has now, but for those whose events have been cleaned up. */
export async function* followConversation(conversationId: string, after: number): AsyncGenerator<StoredEvent[]> {
  // The clean-up leaves an old turn its calls, which would read as calls that never ended.
  const ending = { type: { in: ["done", "error"] } };
  const turns = await db().chatTurn.findMany({
    where: { conversationId, OR: [{ lastEvent: { gt: after }, events: { some: ending } }, { reply: null }] },
    orderBy: { afterEvent: "asc" },
    select: { id: true, afterEvent: true },
  });
  for (const { id, afterEvent } of turns) yield* followTurn(id, Math.max(after, afterEvent));
}
