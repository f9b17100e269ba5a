import * as z from "zod";
import { projectOperation } from "@/lib/projects";
import { byRunId, loadRun, updateUnfinished } from "../runs/run";
import { QueuedRun, RunId } from "../schemas";

export const cancelFactoryRun = projectOperation({ role: "editor", via: byRunId })
  .route({
    method: "POST",
    path: "/factory/runs/{runId}/cancel",
    summary: "Cancel a factory run",
    description: "The run ends as failed, with the error code CANCELLED. One that has already finished stays as it is.",
  })
  .input(z.object({ runId: RunId }))
  .output(QueuedRun)
  .handler(async ({ input: { runId } }) => {
    const error = {
      code: "CANCELLED",
      message: "The run was cancelled.",
      suggestions: ["Resume it to go on from where it stopped."],
    };
    await updateUnfinished(runId, { status: "failed", error, finishedAt: new Date() });
    return { runId, status: (await loadRun(runId)).status };
  });
