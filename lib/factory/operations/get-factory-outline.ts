import * as z from "zod";
import { projectOperation } from "@/lib/projects";
import { openOutline } from "../runs/output";
import { byRunId, overridesOf } from "../runs/run";
import { JsonObject } from "../runs/sources";
import { loadFinishedRun } from "../runs/start";
import { Outline, RunId } from "../schemas";

export const getFactoryOutline = projectOperation({ role: "viewer", via: byRunId })
  .route({
    method: "GET",
    path: "/factory/runs/{runId}/outline",
    summary: "Get which page serves each operation, and what can be overridden",
  })
  .input(z.object({ runId: RunId }))
  .output(Outline.extend({ overrides: JsonObject, advice: JsonObject.optional().describe("A model's, as overrides") }))
  .handler(async ({ input }) => {
    const row = await loadFinishedRun(input.runId);
    return {
      ...(await openOutline(row)),
      overrides: overridesOf(row),
      advice: row.advice ? JSON.parse(row.advice) : undefined,
    };
  });
