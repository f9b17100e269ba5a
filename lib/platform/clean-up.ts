import { db } from "./database";
import { log } from "./log";

const HOUR_MS = 3_600_000;

const hoursAgo = (hours: number) => ({ lt: new Date(Date.now() - hours * HOUR_MS) });

export async function removeSpentBookkeeping(): Promise<void> {
  await db().idempotencyKey.deleteMany({ where: { touchedAt: hoursAgo(24) } });
  const keyed = { requestKey: { not: null }, createdAt: hoursAgo(24) };
  await db().chatTurn.updateMany({ where: keyed, data: { requestKey: null, requestHash: null } });
  await db().rateWindow.deleteMany({ where: { endsAt: hoursAgo(0) } });
  await db().callCancellation.deleteMany({ where: { createdAt: hoursAgo(1) } });
}

/** A finished turn keeps its whole reply, so its events serve only to reconnect. A card still looks up its call. */
export async function removeOldEvents(): Promise<void> {
  const turn = { reply: { not: null }, createdAt: hoursAgo(30 * 24) };
  await db().chatEvent.deleteMany({ where: { turn, type: { not: "tool_call" } } });
}

/** Runs each clean-up every hour. They only delete what has expired, so any number of workers may run them. */
export function scheduleCleanUps(cleanUps: readonly (() => Promise<void>)[]): void {
  async function runAll(): Promise<void> {
    for (const cleanUp of cleanUps) await cleanUp().catch((err: unknown) => log().warn({ err }, "A clean-up failed"));
    setTimeout(runAll, HOUR_MS).unref();
  }
  setTimeout(runAll, HOUR_MS / 12).unref();
}
