import type { ServerContext } from "@modelcontextprotocol/server";
import type { CallContext, Progress } from "@/lib/platform/operation";

const QUIET_MS = 10_000;

/**
 * Runs `work` with a way to report progress, if the client asked for any. A step that is slow is reported again,
 * a little further on, because clients give up on a call that goes quiet.
 */
export async function withProgress<T>(
  { mcpReq }: ServerContext,
  work: (report: CallContext["onProgress"]) => Promise<T>,
): Promise<T> {
  const progressToken = mcpReq._meta?.progressToken;
  if (progressToken === undefined) return work(undefined);
  let last: Progress = { done: -1, message: "Working" };
  let isOver = false;
  const reminder = setInterval(() => report({ ...last, done: Math.max(last.done, 0) + 0.001 }), QUIET_MS);
  function report(progress: Progress): void {
    // The protocol wants progress to rise with every notification, and to stop with the call.
    if (isOver || progress.done <= last.done) return;
    last = progress;
    reminder.refresh();
    const params = { progressToken, progress: progress.done, total: progress.total, message: progress.message };
    // A client that has gone cannot be told, and the call's result does not depend on it.
    mcpReq.notify({ method: "notifications/progress", params }).catch(() => {});
  }
  try {
    return await work(report);
  } finally {
    isOver = true;
    clearInterval(reminder);
  }
}
