import { pool } from "./database/pool";
import { AppError } from "./errors";

export interface CallCount {
  calls: number;
  secondsLeft: number;
}

/**
 * SQL that counts one call against each `key` of the query `source`, and returns a `CallCount`.
 * It is a fragment so that a token can be checked and its call counted in one round trip.
 * The commit does not wait for the disk, since a crash may forget a count with no harm done.
 */
export const countCallSql = (source: string): string => `
  INSERT INTO rate_windows AS held (key, calls, ends_at)
  SELECT key, 1, now() + interval '1 minute' FROM (${source}) AS source, set_config('synchronous_commit', 'off', true)
  ON CONFLICT (key) DO UPDATE SET
    calls = CASE WHEN held.ends_at > now() THEN held.calls + 1 ELSE 1 END,
    ends_at = CASE WHEN held.ends_at > now() THEN held.ends_at ELSE EXCLUDED.ends_at END
  RETURNING calls, ceil(extract(epoch FROM ends_at - now()))::int AS "secondsLeft"`;

/** `what` finishes "at most 600 … a minute". */
export function assertWithinLimit({ calls, secondsLeft }: CallCount, limit: number, what: string): void {
  if (calls <= limit) return;
  const retryAfterSeconds = Math.min(Math.max(secondsLeft, 1), 60);
  throw new AppError("RATE_LIMITED", `The limit of ${limit} ${what} a minute has been reached.`, {
    details: { retryAfterSeconds },
    suggestions: [`Try again in ${retryAfterSeconds} seconds.`],
  });
}

export async function limitRate(key: string, limit: number, what: string): Promise<void> {
  const { rows } = await pool().query<CallCount>(countCallSql("SELECT $1::text AS key"), [key]);
  for (const count of rows) assertWithinLimit(count, limit, what);
}
