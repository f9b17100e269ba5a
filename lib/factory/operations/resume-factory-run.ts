import { AppError } from "@/lib/platform/errors";
import { projectOperation } from "@/lib/projects";
import { byRunId, type RunOptions } from "../runs/run";
import { rollbackStagesOf } from "../runs/snapshots";
import { acceptDocument, DocumentSource } from "../runs/sources";
import { followUp, loadFinishedRun, Revision, type Forerunner } from "../runs/start";
import { Escalation, Origin, QueuedRun, RunId } from "../schemas";

function goOn(earlier: Forerunner): Promise<QueuedRun> {
  const fault = Escalation.nullable().parse(earlier.escalation)?.fault;
  if (fault && fault !== "limit") {
    throw new AppError("VALIDATION_ERROR", "The same input would end the same way.", {
      suggestions: ["Give changed overrides, other tokens or a corrected document. The run's error proposes a fix."],
    });
  }
  const { preserve }: RunOptions = JSON.parse(earlier.options);
  const begunAt = Math.min(Origin.nullable().parse(earlier.origin)?.stage ?? 1, 2);
  const stage = Number(rollbackStagesOf(earlier).at(-1) ?? begunAt);
  return followUp(earlier, { kind: "resume", stage }, { preserve });
}

export const resumeFactoryRun = projectOperation({ role: "editor", via: byRunId })
  .route({
    method: "POST",
    path: "/factory/runs/{runId}/resume",
    summary: "Resume a run that was not approved",
    description:
      "Queues a new run with the new input. After a cancellation or a limit none is needed, and it goes on from the last snapshot.",
  })
  .input(Revision.extend({ runId: RunId, ...DocumentSource.shape }))
  .output(QueuedRun)
  .handler(async ({ input: { runId, ...given }, context: { caller }, signal }) => {
    const hasDocument = Boolean(given.openapi || given.openapiUrl || given.uploadId);
    const document = hasDocument ? await acceptDocument(given, caller.userId, signal) : undefined;
    const earlier = await loadFinishedRun(runId);
    if (earlier.status === "success") {
      throw new AppError("CONFLICT", "This run was approved, so there is nothing to resume.", {
        suggestions: ["Run it again with changed overrides, or roll it back."],
      });
    }
    const hasInput = Object.values(given).some((value) => value !== undefined && value !== false);
    return hasInput ? followUp(earlier, { kind: "resume", stage: 1 }, { ...given, document }) : goOn(earlier);
  });
