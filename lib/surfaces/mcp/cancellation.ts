import { pool } from "@/lib/platform/database/pool";
import { AppError } from "@/lib/platform/errors";
import { sha256 } from "@/lib/platform/hash";
import type { Caller } from "@/lib/platform/operation";

const POLL_MS = 250;

// With no sessions, a request is known by its credential and its id.
const keyOf = (caller: Caller, requestId: unknown) => sha256(JSON.stringify([caller.credentialId, requestId]));

/** Before 2026-07-28 a cancellation is a request of its own, which may reach another process than the call did. */
export async function requestCancellation(caller: Caller, requestId: unknown): Promise<void> {
  await pool().query("INSERT INTO call_cancellations VALUES ($1) ON CONFLICT (key) DO UPDATE SET created_at = now()", [
    keyOf(caller, requestId),
  ]);
}

/** Ids start again with each connection, so only a cancellation made since the call began counts. */
async function isCancelled(key: string, runningMs: number): Promise<boolean> {
  const { rowCount } = await pool().query(
    "DELETE FROM call_cancellations WHERE key = $1 AND created_at >= now() - $2 * interval '1 millisecond'",
    [key, runningMs],
  );
  return rowCount === 1;
}

interface RunningCall {
  caller: Caller;
  requestId: unknown;
  receivedAt: number;
  /** Given where closing the stream is how the client cancels. Elsewhere a dropped connection cancels nothing. */
  stream?: AbortSignal;
}

/** Runs `work` with a signal that aborts when its client cancels it. A quick call costs no query. */
export async function cancellable<T>(call: RunningCall, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  const cancel = () =>
    controller.abort(new AppError("CANCELLED", "The client cancelled the call.", { suggestions: ["Call again."] }));
  async function poll(): Promise<void> {
    // While the database is away the call has troubles of its own, and the next poll may do better.
    const key = keyOf(call.caller, call.requestId);
    if (await isCancelled(key, performance.now() - call.receivedAt).catch(() => false)) cancel();
  }
  const timer = call.stream ? undefined : setInterval(poll, POLL_MS);
  call.stream?.addEventListener("abort", cancel);
  try {
    return await work(controller.signal);
  } finally {
    clearInterval(timer);
    call.stream?.removeEventListener("abort", cancel);
  }
}
