import { projectOperation } from "@/lib/projects";
import { byRunId } from "../runs/run";
import { followUp, loadFinishedRun, Revision } from "../runs/start";
import { QueuedRun, RunId } from "../schemas";

export const rerunFactoryRun = projectOperation({ role: "editor", via: byRunId })
  .route({
    method: "POST",
    path: "/factory/runs/{runId}/rerun",
    summary: "Run again with changed overrides",
    description: "Queues a new run on the same document. What is not given stays as the run had it.",
  })
  .input(Revision.extend({ runId: RunId }))
  .output(QueuedRun)
  .handler(async ({ input }) => followUp(await loadFinishedRun(input.runId), { kind: "rerun", stage: 1 }, input));
