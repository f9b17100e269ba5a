import * as z from "zod";
import { db } from "@/lib/platform/database";
import { projectOperation } from "@/lib/projects";
import { byRunId } from "../runs/run";
import { LoggedStage, RunId } from "../schemas";

export const getProtocolLog = projectOperation({ role: "viewer", via: byRunId })
  .route({
    method: "GET",
    path: "/factory/runs/{runId}/log",
    summary: "Get a run's decisions and findings",
    description: "An entry for each attempt at a stage that has ended, so it grows while the run goes on.",
  })
  .input(z.object({ runId: RunId }))
  .output(z.object({ stages: z.array(LoggedStage) }))
  .handler(async ({ input }) => {
    const { log } = await db().factoryRun.findUniqueOrThrow({ where: { id: input.runId }, select: { log: true } });
    return { stages: JSON.parse(log) };
  });
