import { randomUUID } from "node:crypto";
import { db } from "@/lib/platform/database";
import { AppError } from "@/lib/platform/errors";
import type { Caller, CallContext } from "@/lib/platform/operation";
import { enqueue, waitForJob } from "@/lib/platform/queue";
import type { Outcome } from "../results";
import type { Campaign } from "../store/campaigns";
import { loadCreatives, type Creatives } from "../store/creatives";
import { despiteOutage } from "../store/outage";
import { imageQueue, type ImageTask } from "./queue";

const WATCH_EVERY_MS = 500;

export interface Call {
  context: Pick<CallContext, "onProgress"> & { caller: Caller };
  signal?: AbortSignal;
}

/** Passes a job's progress on to a caller who listens, until the returned function is called. */
function relayProgress(id: string, { onProgress }: Call["context"]): () => void {
  if (!onProgress) return () => {};
  let reported = 0;
  const timer = setInterval(async () => {
    const row = await db()
      .campaignImageJob.findUnique({ where: { id } })
      .catch(() => null);
    if (!row || row.done <= reported) return;
    reported = row.done;
    onProgress({ done: row.done, total: row.total, message: `Made ${row.done} of ${row.total} pictures` });
  }, WATCH_EVERY_MS);
  return () => {
    clearInterval(timer);
    reported = Infinity;
  };
}

const unsaved = (notice: string): Outcome => ({ saved: false, notices: [notice] });

/**
 * Queues image work and waits for it. Pictures live in the database, so during an outage there are none to return;
 * but a job that was queued is finished when the database is back.
 */
export async function runImageTask(
  campaign: Campaign,
  task: ImageTask,
  { context, signal }: Call,
): Promise<Outcome & { creatives?: Creatives }> {
  const job = { id: randomUUID(), campaignId: campaign.id, userId: context.caller.userId, task };
  const queued = await despiteOutage(() =>
    db().$transaction(async (tx) => {
      await tx.campaignImageJob.createMany({ data: [{ id: job.id, campaignId: campaign.id }], skipDuplicates: true });
      return enqueue(tx, imageQueue, job);
    }),
  );
  if (!queued)
    return unsaved("The database stopped answering before the work was queued. Repeat the call in a moment.");

  const stopRelaying = relayProgress(job.id, context);
  const finished = await despiteOutage(async () => ({
    notices: await waitForJob(imageQueue, queued.value, signal),
    creatives: await loadCreatives(campaign),
  })).finally(async () => {
    stopRelaying();
    // A job that is cancelled while it queues never reaches a worker, which would otherwise close it.
    if (signal?.reason instanceof AppError) await closeJob(job.id);
  });
  if (finished) return { saved: true, ...finished.value };
  return unsaved(
    "The database stopped answering while the pictures were being made. The work is queued and will finish when it is back: look at the campaign again in a moment.",
  );
}

/** Ends a job with nothing saved, even if a worker is still drawing for it. */
export async function closeJob(id: string): Promise<void> {
  await db().campaignImageJob.updateMany({ where: { id }, data: { finished: true } });
}

export async function isDrawing(campaignId: string): Promise<boolean> {
  return (await db().campaignImageJob.count({ where: { campaignId, finished: false } })) > 0;
}
