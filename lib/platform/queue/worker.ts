import type { Job, PgBoss } from "pg-boss";
import { onBehalfOf } from "../actor";
import { AppError } from "../errors";
import { log, withLogContext } from "../log";
import { measure, secondsSince, withMeter } from "../metrics";
import { boss, deadLetterName, openQueue } from "./boss";
import { abandonedJobError, type JobEnvelope, type JobHandler, type JobOutcome } from "./job";

type AnyHandler = JobHandler<unknown, unknown>;
type AnyJob = Job<JobEnvelope<unknown>>;

const LOOK_FOR_CANCELLATION_MS = 500;

/** pg-boss would notice a cancellation only at the next heartbeat, which is seconds away. */
function watchForCancellation(job: AnyJob): { signal: AbortSignal; stop(): void } {
  const controller = new AbortController();
  async function look(): Promise<void> {
    const [current] = await (await boss()).findJobs(job.name, { id: job.id });
    if (current?.state === "cancelled") controller.abort(new AppError("CANCELLED", "The job was cancelled."));
  }
  // A look that fails is made good by the next.
  const timer = setInterval(() => look().catch(() => {}), LOOK_FOR_CANCELLATION_MS);
  return { signal: AbortSignal.any([job.signal, controller.signal]), stop: () => clearInterval(timer) };
}

async function attempt(handler: AnyHandler, job: AnyJob): Promise<JobOutcome<unknown>> {
  const queue = handler.queue.name;
  const started = performance.now();
  const { signal, stop } = watchForCancellation(job);
  let outcome = "failed";
  try {
    const result = await onBehalfOf(job.data.userId, () => handler.run(job.data.data, signal)).finally(stop);
    log().info({ queue, ms: Math.round(performance.now() - started) }, "Job done");
    outcome = "done";
    return { result };
  } catch (err) {
    if (!(err instanceof AppError) || err.code === "DATABASE_UNAVAILABLE") {
      log().error({ queue, err }, "Job attempt failed");
      throw err;
    }
    outcome = "refused";
    log().info({ queue, code: err.code }, "Job refused");
    await handler.giveUp?.(job.data.data, err);
    const { code, message, details, suggestions } = err;
    return { failure: { code, message, details, suggestions } };
  } finally {
    measure("launchloom.job.duration", secondsSince(started), { queue, outcome });
  }
}

async function consume(name: string, handle: (job: AnyJob) => Promise<unknown>): Promise<void> {
  const instance = await boss();
  const workId: string = await instance.work<JobEnvelope<unknown>>(
    name,
    { notifyPollingIntervalSeconds: 2 },
    async ([job]) => {
      if (!job) return;
      try {
        return await withLogContext({ requestId: job.data.requestId ?? job.id, jobId: job.id }, () => handle(job));
      } finally {
        // A consumer takes one job for each wake-up, so a backlog would otherwise wait for the next poll.
        instance.notifyWorker(workId);
      }
    },
  );
}

/** Every worker reports the same totals, so take their maximum rather than their sum. */
function observeBacklog(instance: PgBoss, handlers: readonly AnyHandler[]): void {
  withMeter((meter) =>
    meter.createObservableGauge("launchloom.queue.jobs", { unit: "{job}" }).addCallback(async (gauge) => {
      for (const { name: queue, queuedCount, activeCount } of await instance.getQueues(
        handlers.map(({ queue }) => queue.name),
      )) {
        gauge.observe(queuedCount, { queue, state: "waiting" });
        gauge.observe(activeCount, { queue, state: "running" });
      }
    }),
  );
}

export async function startWorker(handlers: readonly AnyHandler[]): Promise<void> {
  const instance = await boss("worker");
  for (const handler of handlers) {
    await openQueue(handler.queue);
    for (let slot = 0; slot < handler.concurrency; slot++) {
      await consume(handler.queue.name, (job) => attempt(handler, job));
    }
    await consume(deadLetterName(handler.queue), async (job) => handler.giveUp?.(job.data.data, abandonedJobError()));
  }
  observeBacklog(instance, handlers);
}
