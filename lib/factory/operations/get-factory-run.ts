import { setTimeout as sleep } from "node:timers/promises";
import * as z from "zod";
import { projectOperation } from "@/lib/projects";
import { byRunId, describeRun, loadRun, stagesOf } from "../runs/run";
import { isFinished, Run, RunId, STAGE_NAMES } from "../schemas";

const POLL_MS = 100;

export const getFactoryRun = projectOperation({
  role: "viewer",
  via: byRunId,
  tool: { name: "get_factory_run", toolset: "factory", card: "run", outsideText: true },
})
  .route({
    method: "GET",
    path: "/factory/runs/{runId}",
    summary: "Get a factory run",
    description:
      "Gives a run's status and six stages, and once it has finished a previewUrl and the ZIP's downloadUrl. Use it after " +
      "generate_app, and again while the status is queued or running. read_factory_file shows single files.",
  })
  .input(
    z.object({
      runId: RunId,
      waitSeconds: z.number().min(0).max(50).default(0).describe("Wait up to this long for the run to finish"),
    }),
  )
  .output(Run)
  .handler(async ({ input, context, signal }) => {
    const deadline = Date.now() + input.waitSeconds * 1000;
    for (;;) {
      const row = await loadRun(input.runId);
      if (isFinished(row.status) || Date.now() >= deadline) return describeRun(row);
      const current = stagesOf(row).findLast(({ status }) => status !== "waiting");
      context.onProgress?.({
        done: current?.stage ?? 0,
        total: STAGE_NAMES.length,
        message: current?.name ?? "Queued",
      });
      await sleep(POLL_MS, undefined, { signal });
    }
  });
