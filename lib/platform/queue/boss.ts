import { PgBoss } from "pg-boss";
import { CONNECT_TIMEOUT_MS, databaseUrl } from "../database/pool";
import { log } from "../log";
import { asyncSingleton, singleton, takeSingleton } from "../singleton";

export interface Queue<Data, Result = void> {
  name: string;
  /** An attempt that runs for longer is taken to be lost, and is retried. */
  timeLimitSeconds: number;
  /** Never set: it carries the types from the sender to the handler. */
  types?: { data: Data; result: Result };
}

export const deadLetterName = (queue: { name: string }): string => `${queue.name}-abandoned`;

export const attemptLimits = (queue: { timeLimitSeconds: number }) => ({
  expireInSeconds: queue.timeLimitSeconds,
  retryLimit: 2,
  retryDelay: 1,
});

/** Only a worker listens for jobs and looks for lost ones; the app just sends. The first call decides. */
export function boss(role: "sender" | "worker" = "sender"): Promise<PgBoss> {
  return asyncSingleton("boss", async () => {
    const isWorker = role === "worker";
    const instance = new PgBoss({
      connectionString: databaseUrl(),
      connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
      application_name: "launchloom-queue",
      max: isWorker ? 4 : 2,
      schedule: false,
      supervise: isWorker,
      useListenNotify: isWorker,
      // With these and the queues' heartbeats, a killed worker's job resumes in under half a minute.
      superviseIntervalSeconds: 5,
      monitorIntervalSeconds: 5,
    });
    instance.on("error", (err) => log().warn({ err }, "The job queue met an error"));
    return instance.start().catch(async (error: unknown) => {
      await instance.stop({ graceful: false });
      throw error;
    });
  });
}

/** The queue's client, with the queue made if this process has not yet seen it. */
export async function openQueue(queue: Queue<unknown, unknown>): Promise<PgBoss> {
  const instance = await boss();
  const known = singleton("known-queues", () => new Set<string>());
  if (!known.has(queue.name)) {
    await instance.createQueue(deadLetterName(queue), { notify: true, retryLimit: 10, retryDelay: 5 });
    await instance.createQueue(queue.name, { notify: true, heartbeatSeconds: 20, deadLetter: deadLetterName(queue) });
    known.add(queue.name);
  }
  return instance;
}

/** Lets running jobs finish for up to `graceMs`, then hands them back. */
export async function closeQueues(graceMs = 1000): Promise<void> {
  takeSingleton("known-queues");
  const instance = await takeSingleton<Promise<PgBoss>>("boss");
  await instance?.stop({ graceful: true, timeout: graceMs });
}
