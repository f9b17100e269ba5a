import * as z from "zod";
import { projectOperation } from "@/lib/projects";
import { openOutput } from "../runs/output";
import { byRunId } from "../runs/run";
import { RunId } from "../schemas";

const StageLog = z.object({
  stage: z.coerce.number(),
  role: z.string(),
  decisions: z.array(z.string()),
  warnings: z.array(z.string()),
  errors: z.array(z.string()),
});
const Log = z.object({ stages: z.array(StageLog) });

export const getProtocolLog = projectOperation({ role: "viewer", via: byRunId })
  .route({ method: "GET", path: "/factory/runs/{runId}/log", summary: "Get a finished run's decisions and findings" })
  .input(z.object({ runId: RunId }))
  .output(Log)
  .handler(async ({ input }) => {
    const bytes = (await openOutput(input.runId)).read("protocol-log.json");
    return Log.parse(JSON.parse(new TextDecoder().decode(bytes)));
  });
