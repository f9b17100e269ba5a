import * as z from "zod";
import { AppError } from "@/lib/platform/errors";
import { projectOperation } from "@/lib/projects";
import { isRecord, MODEL_FILE } from "../protocol/manifest";
import { innerPath, openOutput } from "../runs/output";
import { byRunId, type RunOptions } from "../runs/run";
import { rollbackStagesOf } from "../runs/snapshots";
import { JsonObject } from "../runs/sources";
import { followUp, loadFinishedRun, type Forerunner } from "../runs/start";
import { QueuedRun, RollbackStage, RunId } from "../schemas";

function refuse(message: string, fix: string): never {
  throw new AppError("VALIDATION_ERROR", message, { suggestions: [fix] });
}

function checkStage(earlier: Forerunner, stage: RollbackStage): void {
  const possible = rollbackStagesOf(earlier);
  if (possible.includes(stage)) return;
  const hasExpired = earlier.snapshotsExpireAt && earlier.snapshotsExpireAt <= new Date();
  const cause = hasExpired
    ? "its snapshots were removed 24 hours after approval"
    : `stage ${Number(stage) - 1} did not pass`;
  throw new AppError("CONFLICT", `This run cannot go back to stage ${stage}: ${cause}.`, {
    suggestions: [
      possible.length > 0 ? `Give ${possible.join(" or ")} as target_stage.` : "Start a new run with generate_app.",
    ],
  });
}

async function preservedOf({ id, outputSha256 }: Forerunner, named: string[]): Promise<RunOptions["preserve"]> {
  if (named.length === 0) return undefined;
  const { files } = await openOutput(id);
  const paths = named.map(innerPath).flatMap((name) => {
    if (isRecord(name))
      refuse(`${name} describes one run, so it cannot be preserved.`, "Leave it out: the earlier run keeps its own.");
    const found = files.map(({ path }) => path).filter((path) => path === name || path.startsWith(`${name}/`));
    if (found.length === 0) refuse(`This run has no file "${name}" to preserve.`, "read_factory_file lists its files.");
    return found.filter((path) => !isRecord(path));
  });
  return outputSha256 ? { outputSha256, paths: [...new Set(paths)] } : undefined;
}

export const rollbackFactoryRun = projectOperation({
  role: "editor",
  via: byRunId,
  tool: { name: "rollback_factory_run", toolset: "factory", card: "run" },
})
  .route({
    method: "POST",
    path: "/factory/runs/{runId}/rollback",
    summary: "Roll a factory run back",
    description:
      "Redoes a finished run from one stage, as a new run. Use it to reject a result or mend a partial one. " +
      "Next, call get_factory_run with the new runId.",
  })
  .input(
    z.object({
      runId: RunId,
      target_stage: z
        .union([RollbackStage, z.literal([2, 3, 4, 5])], "Give 2, 3, 4 or 5")
        .describe("2 plans the pages, 3 checks them, 4 writes the code, 5 checks it"),
      reason: z.string().trim().min(1).max(2000).describe("For the log"),
      preserve_artifacts: z.array(z.string()).max(5000).optional().describe("Files or folders to keep as they are"),
      overrides: JsonObject.optional().describe("Merged into the run's own; needs stage 2"),
    }),
  )
  .output(QueuedRun)
  .handler(async ({ input: { runId, target_stage, reason, preserve_artifacts = [], overrides } }) => {
    const stage = Number(target_stage);
    const changes = overrides && Object.keys(overrides).length > 0 ? overrides : undefined;
    if (changes && stage > 2) refuse("Overrides change the plan, which is made in stage 2.", "Give 2 as target_stage.");
    const earlier = await loadFinishedRun(runId);
    checkStage(earlier, RollbackStage.parse(String(stage)));
    const preserve = await preservedOf(earlier, preserve_artifacts);
    if (changes && preserve?.paths.includes(MODEL_FILE))
      refuse(`Overrides change ${MODEL_FILE}, which is to be preserved.`, "Leave out one or the other.");
    return followUp(earlier, { kind: "rollback", stage, reason }, { changes, preserve });
  });
