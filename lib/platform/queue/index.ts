import { setTimeout as sleep } from "node:timers/promises";
import { fromPrisma } from "pg-boss";
import { actingUserId } from "../actor";
import type { Transaction } from "../database";
import { AppError } from "../errors";
import { currentRequestId } from "../log";
import { attemptLimits, openQueue, type Queue } from "./boss";
import { abandonedJobError, type JobEnvelope, type JobOutcome } from "./job";

export type { Queue };
export type { JobHandler } from "./job";

/** Queues a job in the transaction that makes its row, so that neither exists without the other. */
export async function enqueue<Data>(tx: Transaction, queue: Queue<Data, unknown>, data: Data): Promise<string> {
  const instance = await openQueue(queue);
  const envelope: JobEnvelope<Data> = { data, requestId: currentRequestId(), userId: actingUserId() };
  const jobId = await instance.send(queue.name, envelope, { ...attemptLimits(queue), db: fromPrisma(tx) });
  if (jobId === null) throw new Error(`The queue ${queue.name} took no job`);
  return jobId;
}

/**
 * For a call that answers with a job's result. If the caller cancels, so is the job; if the caller merely
 * goes away, the job carries on.
 */
export async function waitForJob<Result>(
  queue: Queue<unknown, Result>,
  jobId: string,
  signal?: AbortSignal,
): Promise<Result> {
  const instance = await openQueue(queue);
  const deadline = Date.now() + queue.timeLimitSeconds * 1000;
  for (let pause = 25; Date.now() < deadline; pause = Math.min(pause + 5, 250)) {
    await sleep(pause);
    if (signal?.reason instanceof AppError) await instance.cancel(queue.name, jobId);
    signal?.throwIfAborted();
    const [job] = await instance.findJobs(queue.name, { id: jobId });
    if (!job || job.state === "failed" || job.state === "cancelled") throw abandonedJobError();
    if (job.state !== "completed") continue;
    const outcome = job.output as JobOutcome<Result>;
    if (!outcome.failure) return outcome.result;
    throw new AppError(outcome.failure.code, outcome.failure.message, outcome.failure);
  }
  throw new AppError("BACKEND_TIMEOUT", `No worker finished this within ${queue.timeLimitSeconds} seconds.`, {
    suggestions: ["It is still queued, so look for its result later.", "Check that a worker is running."],
  });
}
