import { setTimeout as sleep } from "node:timers/promises";
import { db } from "../database";
import { AppError } from "../errors";
import { sha256 } from "../hash";
import { log } from "../log";

const LONGEST_KEY = 255;
const TOUCH_EVERY_MS = 10_000;
const WAIT_FOR_FIRST_CALL_MS = 15_000;

interface KeyedCall {
  userId: string;
  key: string;
  /** The operation and its input. */
  request: unknown;
}

function withSortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1)));
}

/** Takes a key that is new, has expired, or belongs to a call whose process died. */
async function claim(userId: string, key: string, fingerprint: string): Promise<boolean> {
  const claimed = await db().$executeRaw`
    INSERT INTO idempotency_keys AS held (user_id, key, fingerprint) VALUES (${userId}::uuid, ${key}, ${fingerprint})
    ON CONFLICT (user_id, key) DO UPDATE SET fingerprint = EXCLUDED.fingerprint, result = NULL, touched_at = now()
    WHERE held.touched_at < now() - CASE WHEN held.result IS NULL THEN interval '30 seconds' ELSE interval '24 hours' END`;
  return claimed === 1;
}

async function runAndRecord(where: { userId: string; key: string }, run: () => Promise<unknown>): Promise<unknown> {
  const keys = db().idempotencyKey;
  // Bookkeeping that fails must not hide the call's own outcome.
  const note = (err: unknown) => log().warn({ err }, "Could not update an idempotency key");
  const touch = setInterval(
    () => keys.updateMany({ where, data: { touchedAt: new Date() } }).catch(note),
    TOUCH_EVERY_MS,
  );
  try {
    const output = await run();
    // Work that reports itself unsaved is to be done again, not replayed.
    const unsaved = typeof output === "object" && output !== null && "saved" in output && output.saved === false;
    const result = JSON.stringify(output ?? null);
    await (unsaved ? keys.deleteMany({ where }) : keys.updateMany({ where, data: { result } })).catch(note);
    return output;
  } catch (error) {
    await keys.deleteMany({ where }).catch(note);
    throw error;
  } finally {
    clearInterval(touch);
  }
}

/** Runs a write once for a key, and gives every repeat the first result. A failed call frees its key. */
export async function runOnce({ userId, key, request }: KeyedCall, run: () => Promise<unknown>): Promise<unknown> {
  if (key.length > LONGEST_KEY) {
    throw new AppError("VALIDATION_ERROR", `Idempotency-Key is longer than ${LONGEST_KEY} characters.`, {
      suggestions: ["Use a UUID."],
    });
  }
  const fingerprint = sha256(JSON.stringify(request, withSortedKeys));
  const deadline = Date.now() + WAIT_FOR_FIRST_CALL_MS;
  while (Date.now() < deadline) {
    if (await claim(userId, key, fingerprint)) return runAndRecord({ userId, key }, run);
    const first = await db().idempotencyKey.findUnique({ where: { userId_key: { userId, key } } });
    if (first && first.fingerprint !== fingerprint) {
      throw new AppError("IDEMPOTENCY_KEY_REUSED", "This Idempotency-Key was already used for a different call.", {
        suggestions: ["Use a new key for each new write, and the same key only to repeat one."],
      });
    }
    if (first?.result) return JSON.parse(first.result);
    await sleep(100);
  }
  throw new AppError("CONFLICT", "The first call with this Idempotency-Key is still running.", {
    suggestions: ["Repeat the call in a moment to get its result."],
  });
}
