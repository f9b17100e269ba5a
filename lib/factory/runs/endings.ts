import { db, type FactoryRun, type Prisma } from "@/lib/platform/database";
import type { AppError } from "@/lib/platform/errors";
import { putFile, readFile } from "@/lib/platform/files";
import { log } from "@/lib/platform/log";
import { storableText } from "@/lib/platform/text";
import { describeError, Recorder, warningsIn, type Stage } from "../protocol/log";
import { addRecords, type OutputFiles } from "../protocol/manifest";
import { SNAPSHOT_ONLY } from "../protocol/snapshot";
import { isFinished, type Escalation, type RunSummary } from "../schemas";
import { unpackSnapshot, zipFiles } from "./archive";
import { updateUnfinished } from "./run";
import { expireForerunners, expiryFromNow, snapshotsOf, StoredStages } from "./snapshots";
import type { Preview, ThreadOutcome } from "./thread";

const WARNINGS_IN_SUMMARY = 10;

// The log has each text whole. These copies go into results, which have to stay short.
const excerpt = (text: string) => storableText(text.length > 500 ? `${text.slice(0, 500)}…` : text);

function summarise({ summary, log: protocolLog }: ThreadOutcome): RunSummary {
  const warnings = warningsIn(protocolLog);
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

function storedEscalation({ findings, ...rest }: Escalation): Escalation {
  const short = findings.map(({ check, subject, problem, fix }) => {
    return { check, subject: excerpt(subject), problem: excerpt(problem), fix: excerpt(fix) };
  });
  return { ...rest, findings: short };
}

/** A run is whole without its preview, so a failure here is only logged. */
async function storePreview(runId: string, { page, failure }: Preview = {}): Promise<string | undefined> {
  const giveUp = (err: unknown) => void log().warn({ err, runId }, "The run has no preview");
  return failure ? giveUp(failure) : page && putFile(page).catch(giveUp);
}

export async function finish(
  row: FactoryRun,
  outcome: ThreadOutcome,
  progress: Prisma.FactoryRunUpdateManyMutationInput,
): Promise<void> {
  const { status, error, escalation, outline, zip } = outcome;
  const [outputSha256, outlineSha256] = await Promise.all([putFile(zip), outline && putFile(Buffer.from(outline))]);
  const isLastWord = await updateUnfinished(row.id, {
    ...progress,
    status,
    summary: summarise(outcome),
    error: error && storedError(error),
    escalation: escalation && storedEscalation(escalation),
    outputSha256,
    outlineSha256,
    previewSha256: await storePreview(row.id, outcome.preview),
    snapshotsExpireAt: status === "success" ? expiryFromNow() : undefined,
    finishedAt: new Date(),
  });
  if (isLastWord && status === "success") await expireForerunners(row.origin);
}

/** Ends a run that met a limit, or that no worker could finish, with what its last snapshot holds. */
export async function cutShort(runId: string, error: AppError): Promise<void> {
  const row = await db().factoryRun.findUnique({ where: { id: runId } });
  if (!row || isFinished(row.status)) return;
  const stages = StoredStages.parse(row.stages);
  const reached = Math.max(1, ...Object.keys(stages).map(Number));
  const stage = (stages[reached]?.durationMs === undefined ? reached : Math.min(reached + 1, 6)) as Stage;
  const recorder = new Recorder(undefined, JSON.parse(row.log), row.createdAt);
  const logged = recorder.entries.reduce((sum, entry) => sum + entry.duration_ms, 0);
  recorder.add(stage, Date.now() - row.createdAt.getTime() - logged, { errors: [describeError(error)] });
  recorder.add(6, 0, { errors: [`Not approved: stage ${stage} did not end. Escalated: the run waits to be resumed.`] });

  const snapshots = snapshotsOf(row);
  const last = snapshots[4] ?? snapshots[2];
  const files: OutputFiles = last ? unpackSnapshot(await readFile(last)) : new Map();
  for (const path of SNAPSHOT_ONLY) files.delete(path);
  const status = snapshots[4] ? "partial" : "failed";
  addRecords(files, recorder, status);
  await updateUnfinished(runId, {
    status,
    stages: { ...stages, [stage]: { status: "error" }, 6: { status: "error" } },
    log: JSON.stringify(recorder.entries),
    error: storedError(error),
    escalation: { fault: "limit", stage, findings: [], findingCount: 0 } satisfies Escalation,
    outputSha256: await putFile(zipFiles(files)),
    finishedAt: new Date(),
  });
}
