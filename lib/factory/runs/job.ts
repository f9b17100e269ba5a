import { loadBrandKit } from "@/lib/brand";
import { db, type FactoryRun } from "@/lib/platform/database";
import { AppError } from "@/lib/platform/errors";
import { readFile } from "@/lib/platform/files";
import type { JobHandler } from "@/lib/platform/queue";
import type { Restart } from "../core";
import { isFinished, Origin, Target } from "../schemas";
import { adviserFor } from "./advice";
import { cutShort, finish } from "./endings";
import { runInThread, THREAD_LIMITS } from "./in-thread";
import { Progress } from "./progress";
import { factoryQueue, updateUnfinished, type RunOptions } from "./run";
import { Snapshots } from "./snapshots";
import type { ThreadRequest } from "./thread";

const LOOK_FOR_END_MS = 250;

/** Aborts when the run has been cancelled or deleted, or another attempt has finished it. */
function watchForEnd(id: string): { signal: AbortSignal; stop(): void } {
  const controller = new AbortController();
  async function look(): Promise<void> {
    const row = await db().factoryRun.findUnique({ where: { id }, select: { status: true } });
    if (!row || isFinished(row.status)) controller.abort(new AppError("CANCELLED", "The run has already ended."));
  }
  // A look that fails is made good by the next.
  const timer = setInterval(() => look().catch(() => {}), LOOK_FOR_END_MS);
  return { signal: controller.signal, stop: () => clearInterval(timer) };
}

async function restartOf(row: FactoryRun, { preserve }: RunOptions): Promise<ThreadRequest["restart"]> {
  const origin = Origin.nullable().parse(row.origin);
  if (!origin || origin.stage < 2) return undefined;
  const { start } = Snapshots.parse(row.snapshots);
  return {
    stage: origin.stage as Restart["stage"],
    note: `${origin.kind === "rollback" ? "Rolled back to" : "Resumed at"} stage ${origin.stage}${origin.reason ? `: ${origin.reason}` : "."}`,
    snapshot: start ? await readFile(start) : undefined,
    preserve: preserve && { zip: await readFile(preserve.outputSha256), paths: preserve.paths },
  };
}

async function requestOf(row: FactoryRun, options: RunOptions): Promise<ThreadRequest> {
  const { documentUrl: url, advise: _advise, preserve: _preserve, ...given } = options;
  const input = {
    ...given,
    targets: Target.array().parse(row.targets),
    advice: row.advice ? JSON.parse(row.advice) : undefined,
    document: { name: row.documentName, url, bytes: await readFile(row.documentSha256) },
    brand: row.brandVersion > 0 ? (await loadBrandKit(row.projectId, row.brandVersion)).kit : undefined,
  };
  return { input, restart: await restartOf(row, options) };
}

/** One attempt at a run. A limit that it meets is thrown, for `giveUp` to record. */
export async function attemptRun(runId: string, jobSignal: AbortSignal, limits = THREAD_LIMITS): Promise<void> {
  const row = await db().factoryRun.findUnique({ where: { id: runId } });
  if (!row || !(await updateUnfinished(runId, { status: "running", stages: {}, log: "[]" }))) return;
  const options: RunOptions = JSON.parse(row.options);
  const request = await requestOf(row, options);

  const progress = new Progress(runId, Snapshots.parse(row.snapshots));
  const watch = watchForEnd(runId);
  const signal = AbortSignal.any([jobSignal, watch.signal]);
  const listener = {
    onStage: progress.onStage.bind(progress),
    onSnapshot: progress.onSnapshot.bind(progress),
    adviser: adviserFor(row, options, signal),
  };
  try {
    const outcome = await runInThread(request, listener, signal, limits);
    await finish(row, outcome, await progress.settle());
  } catch (error) {
    await progress.settle();
    if (!watch.signal.aborted) throw error;
  } finally {
    watch.stop();
  }
}

export const factoryJob: JobHandler<{ runId: string }> = {
  queue: factoryQueue,
  concurrency: 2,
  run: ({ runId }, signal) => attemptRun(runId, signal),
  giveUp: ({ runId }, error) => cutShort(runId, error),
};
