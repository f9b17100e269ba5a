import * as z from "zod";

export const RunStatus = z.enum(["queued", "running", "success", "partial", "failed"]);
export type RunStatus = z.infer<typeof RunStatus>;

export const isFinished = (status: RunStatus): boolean => status !== "queued" && status !== "running";

export const STAGE_NAMES = [
  "Read the inputs",
  "Plan the pages",
  "Check the plan",
  "Write the code",
  "Check the code",
  "Judge the result",
] as const;

export const StageProgress = z.object({
  status: z.enum(["waiting", "running", "success", "warning", "error", "skipped"]),
  durationMs: z.number().optional(),
});
export type StageProgress = z.infer<typeof StageProgress>;

export const RunSummary = z.object({
  name: z.string().describe("The app's title"),
  resources: z.number(),
  pages: z.number(),
  operations: z.number(),
  warnings: z.array(z.string()).describe("The first few; protocol-log.json has them all"),
  warningCount: z.number(),
});
export type RunSummary = z.infer<typeof RunSummary>;

export const RunError = z.object({
  code: z.string(),
  message: z.string(),
  suggestions: z.array(z.string()).optional(),
});

export const RunListing = z.object({
  runId: z.string(),
  status: RunStatus,
  name: z.string().describe("The app's title, or the document's name until that is known"),
  pages: z.number().optional(),
  createdAt: z.string(),
});
export type RunListing = z.infer<typeof RunListing>;

export const Run = RunListing.omit({ pages: true }).extend({
  projectId: z.string(),
  documentName: z.string(),
  brandVersion: z.number().describe("The version of the project's brand that the app wears; 0 is the default look"),
  stages: z.array(StageProgress.extend({ stage: z.number(), name: z.string() })),
  summary: RunSummary.optional(),
  error: RunError.optional().describe("Why it did not succeed"),
  downloadUrl: z.string().optional().describe("A ZIP of the output folder; needs no credentials"),
  finishedAt: z.string().optional(),
});
export type Run = z.infer<typeof Run>;

export const RunId = z.string().describe("From generate_app");
