import * as z from "zod";
import { db } from "@/lib/platform/database";
import { projectOperation } from "@/lib/projects";
import { byRunId } from "../runs/run";
import { RunId } from "../schemas";

export const deleteFactoryRun = projectOperation({ role: "editor", via: byRunId })
  .route({
    method: "DELETE",
    path: "/factory/runs/{runId}",
    summary: "Delete a factory run",
    description:
      "Removes the run with its output and snapshots, stopping it if need be. Runs that follow it stay whole.",
  })
  .input(z.object({ runId: RunId }))
  .output(z.object({ runId: z.string() }))
  .handler(async ({ input: { runId } }) => {
    await db().factoryRun.deleteMany({ where: { id: runId } });
    return { runId };
  });
