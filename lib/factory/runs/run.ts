import { db, type FactoryRun, type Prisma } from "@/lib/platform/database";
import { fileUrl } from "@/lib/platform/files";
import type { Queue } from "@/lib/platform/queue";
import { byObjectId } from "@/lib/projects";
import { parseOverrides, type FactoryInput } from "../input";
import { previewUrl } from "../preview/serve";
import {
  Escalation,
  isFinished,
  Origin,
  RunError,
  RunSummary,
  STAGE_NAMES,
  STAGE_ROLES,
  Target,
  type Run,
  type RunListing,
} from "../schemas";
import { rollbackStagesOf, StoredStages } from "./snapshots";

/** What a run stores of its input, beside what has a column. */
export interface RunOptions extends Omit<FactoryInput, "document" | "brand" | "targets" | "advice"> {
  documentUrl?: string;
  /** Whether a configured model may be asked; absent means yes. */
  advise?: boolean;
  /** Files of an earlier run's output to keep. */
  preserve?: { outputSha256: string; paths: string[] };
}

export const factoryQueue: Queue<{ runId: string }> = { name: "factory", timeLimitSeconds: 15 * 60 };

export const byRunId = byObjectId({
  field: "runId",
  noun: "factory run",
  suggestion: "Use the runId that generate_app returned.",
  projectIdOf: async (id) =>
    (await db().factoryRun.findUnique({ where: { id }, select: { projectId: true } }))?.projectId,
});

type RunRow = Omit<FactoryRun, "options" | "log">;

export function loadRun(id: string): Promise<RunRow> {
  return db().factoryRun.findUniqueOrThrow({ where: { id }, omit: { options: true, log: true } });
}

/** A job can run twice and can be cancelled. Whatever ends the run first has the last word, and later writes give false. */
export async function updateUnfinished(id: string, data: Prisma.FactoryRunUpdateManyMutationInput): Promise<boolean> {
  const { count } = await db().factoryRun.updateMany({ where: { id, status: { in: ["queued", "running"] } }, data });
  return count > 0;
}

export const overridesOf = ({ options }: Pick<FactoryRun, "options">) => parseOverrides(JSON.parse(options).overrides);

export function listingOf(
  row: Pick<FactoryRun, "id" | "status" | "documentName" | "summary" | "origin" | "createdAt">,
): RunListing {
  const summary = RunSummary.nullable().parse(row.summary);
  const name = summary?.name || row.documentName;
  const origin = Origin.nullable().parse(row.origin)?.kind;
  return {
    runId: row.id,
    status: row.status,
    name,
    pages: summary?.pages,
    origin,
    createdAt: row.createdAt.toISOString(),
  };
}

export function stagesOf(row: Pick<FactoryRun, "status" | "stages">): Run["stages"] {
  const begun = StoredStages.parse(row.stages);
  return STAGE_NAMES.map((name, index) => {
    const progress = begun[index + 1] ?? { status: isFinished(row.status) ? "skipped" : "waiting" };
    const wasCutShort = isFinished(row.status) && progress.status === "running";
    return {
      stage: index + 1,
      name,
      role: STAGE_ROLES[index] ?? "judge",
      ...progress,
      status: wasCutShort ? "error" : progress.status,
    };
  });
}

export async function describeRun(row: RunRow): Promise<Run> {
  const listing = listingOf(row);
  const zipName = `${
    listing.name
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-")
      .slice(0, 60) ?? "app"
  }.zip`;
  return {
    ...listing,
    projectId: row.projectId,
    documentName: row.documentName,
    brandVersion: row.brandVersion,
    targets: Target.array().parse(row.targets),
    engine: row.advice ? "model" : "rules",
    origin: Origin.nullable().parse(row.origin) ?? undefined,
    stages: stagesOf(row),
    summary: RunSummary.nullable().parse(row.summary) ?? undefined,
    error: RunError.nullable().parse(row.error) ?? undefined,
    escalation: Escalation.nullable().parse(row.escalation) ?? undefined,
    rollbackStages: isFinished(row.status) ? rollbackStagesOf(row) : [],
    snapshotsExpireAt: row.snapshotsExpireAt?.toISOString(),
    previewUrl: row.previewSha256 ? await previewUrl(row.previewSha256) : undefined,
    downloadUrl: row.outputSha256
      ? await fileUrl({ sha256: row.outputSha256, mediaType: "application/zip", name: zipName })
      : undefined,
    finishedAt: row.finishedAt?.toISOString(),
  };
}
