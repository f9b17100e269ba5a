import { setTimeout as sleep } from "node:timers/promises";
import { isDatabaseOutage } from "@/lib/platform/database";
import { log } from "@/lib/platform/log";

const RETRIES = 3;
const RETRY_DELAY_MS = 500;

/**
 * Does database work for a call that is already under way, and whose finished work must not be lost with it.
 * Gives `undefined` if the database is still down after the retries; any other failure is thrown.
 */
export async function despiteOutage<T>(work: () => Promise<T>): Promise<{ value: T } | undefined> {
  for (let retry = 0; ; retry++) {
    try {
      return { value: await work() };
    } catch (err) {
      if (!isDatabaseOutage(err)) throw err;
      if (retry === RETRIES) return void log().warn({ err }, "The database failed during a campaign call");
      await sleep(RETRY_DELAY_MS);
    }
  }
}

/** The `saved` and `notices` of a result. `remedy` tells the caller how to save the work later. */
export async function trySaving(write: () => Promise<unknown>, remedy: string) {
  const saved = (await despiteOutage(write)) !== undefined;
  return { saved, notices: saved ? [] : [`The database stopped answering, so this is not saved. ${remedy}`] };
}
