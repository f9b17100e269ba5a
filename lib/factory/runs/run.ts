import * as z from "zod";
import { db, type FactoryRun } from "@/lib/platform/database";
import { fileUrl } from "@/lib/platform/files";
import type { Queue } from "@/lib/platform/queue";
import { byObjectId } from "@/lib/projects";
import type { FactoryInput } from "../core";
import { isFinished, RunError, RunSummary, STAGE_NAMES, StageProgress, type Run, type RunListing } from "../schemas";

/** What a run stores of its input, beside the document and the brand's version. */
export type RunOptions = Omit<FactoryInput, "document" | "brand"> & { documentUrl?: string };

export const factoryQueue: Queue<{ runId: string }> = { name: "factory", timeLimitSeconds: 15 * 60 };

export const byRunId = byObjectId({
  field: "runId",
  noun: "factory run",
  suggestion: "Use the runId that generate_app returned.",
  projectIdOf: async (id) =>
    (await db().factoryRun.findUnique({ where: { id }, select: { projectId: true } }))?.projectId,
});

export function loadRun(id: string): Promise<Omit<FactoryRun, "options">> {
  return db().factoryRun.findUniqueOrThrow({ where: { id }, omit: { options: true } });
}

const StoredStages = z.record(z.string(), StageProgress);

export function listingOf(
  row: Pick<FactoryRun, "id" | "status" | "documentName" | "summary" | "createdAt">,
): RunListing {
  const summary = RunSummary.nullable().parse(row.summary);
  const name = summary?.name || row.documentName;
  return { runId: row.id, status: row.status, name, pages: summary?.pages, createdAt: row.createdAt.toISOString() };
}

export function stagesOf(row: Pick<FactoryRun, "status" | "stages">): Run["stages"] {
  const begun = StoredStages.parse(row.stages);
  return STAGE_NAMES.map((name, index) => {
    const progress = begun[index + 1] ?? { status: isFinished(row.status) ? "skipped" : "waiting" };
    const wasCutShort = isFinished(row.status) && progress.status === "running";
    return { stage: index + 1, name, ...progress, status: wasCutShort ? "error" : progress.status };
  });
}

export async function describeRun(row: Omit<FactoryRun, "options">): Promise<Run> {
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
    stages: stagesOf(row),
    summary: RunSummary.nullable().parse(row.summary) ?? undefined,
    error: RunError.nullable().parse(row.error) ?? undefined,
    downloadUrl: row.outputSha256
      ? await fileUrl({ sha256: row.outputSha256, mediaType: "application/zip", name: zipName })
      : undefined,
    finishedAt: row.finishedAt?.toISOString(),
  };
}
