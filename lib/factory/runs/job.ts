import { loadBrandKit } from "@/lib/brand";
import { db, type Prisma } from "@/lib/platform/database";
import { putFile, readFile } from "@/lib/platform/files";
import { log } from "@/lib/platform/log";
import type { JobHandler } from "@/lib/platform/queue";
import { storableText } from "@/lib/platform/text";
import type { StageEvent } from "../core";
import { isFinished, type RunSummary, type StageProgress } from "../schemas";
import { runInThread } from "./in-thread";
import { factoryQueue, type RunOptions } from "./run";
import type { ThreadOutcome } from "./thread";

const WARNINGS_IN_SUMMARY = 10;

// The log has each text whole. These copies go into results, which have to stay short.
const excerpt = (text: string) => storableText(text.length > 500 ? `${text.slice(0, 500)}…` : text);

/** A job can run twice, and the attempt that finishes first has the last word. */
async function updateUnfinished(id: string, data: Prisma.FactoryRunUpdateManyMutationInput): Promise<void> {
  await db().factoryRun.updateMany({ where: { id, status: { in: ["queued", "running"] } }, data });
}

function summarise({ summary, log: { stages } }: ThreadOutcome): RunSummary {
  const warnings = stages.flatMap((stage) => stage.warnings);
  return {
    ...summary,
    name: excerpt(summary.name),
    warnings: warnings.slice(0, WARNINGS_IN_SUMMARY).map(excerpt),
    warningCount: warnings.length,
  };
}

function storedError({ code, message, suggestions }: NonNullable<ThreadOutcome["error"]>) {
  return { code, message: excerpt(message), suggestions: suggestions?.map(excerpt) };
}

async function run({ runId }: { runId: string }, signal: AbortSignal): Promise<void> {
  const row = await db().factoryRun.findUnique({ where: { id: runId } });
  if (!row || isFinished(row.status)) return;
  await updateUnfinished(runId, { status: "running", stages: {} });

  const stages: Record<string, StageProgress> = {};
  let stageBegan = performance.now();
  let saving = Promise.resolve();
  function onStage({ stage, status }: StageEvent): void {
    if (status === "running") stageBegan = performance.now();
    stages[stage] =
      status === "running" ? { status } : { status, durationMs: Math.round(performance.now() - stageBegan) };
    saving = saving
      .then(() => updateUnfinished(runId, { stages }))
      .catch((err: unknown) => log().warn({ err }, "Could not record a run's progress"));
  }

  const { documentUrl: url, ...options }: RunOptions = JSON.parse(row.options);
  const document = { name: row.documentName, url, bytes: await readFile(row.documentSha256) };
  const brand = row.brandVersion > 0 ? (await loadBrandKit(row.projectId, row.brandVersion)).kit : undefined;
  const outcome = await runInThread({ ...options, document, brand }, onStage, signal).finally(() => saving);
  await updateUnfinished(runId, {
    status: outcome.status,
    stages,
    summary: summarise(outcome),
    error: outcome.error && storedError(outcome.error),
    outputSha256: await putFile(outcome.zip),
    finishedAt: new Date(),
  });
}

export const factoryJob: JobHandler<{ runId: string }> = {
  queue: factoryQueue,
  concurrency: 2,
  run,
  giveUp: ({ runId }, error) =>
    updateUnfinished(runId, { status: "failed", error: storedError(error), finishedAt: new Date() }),
};
