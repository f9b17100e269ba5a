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

export const Role = z.enum(["creator", "validator", "judge"]);
export const STAGE_ROLES = ["validator", "creator", "validator", "creator", "validator", "judge"] as const;

export const Target = z.enum(["react", "htmx"]);
export type Target = z.infer<typeof Target>;

export const RollbackStage = z.enum(["2", "3", "4", "5"]);
export type RollbackStage = z.infer<typeof RollbackStage>;

export const StageProgress = z.object({
  status: z.enum(["waiting", "running", "success", "warning", "error", "skipped"]),
  durationMs: z.number().optional(),
  retries: z.number().optional().describe("How often the Judge had it run again"),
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

export const Escalation = z.object({
  fault: z.enum(["input", "conceptual", "technical", "limit"]),
  stage: z.number(),
  findings: z
    .array(z.object({ check: z.string(), subject: z.string(), problem: z.string(), fix: z.string() }))
    .describe("The first few; protocol-log.json has them all"),
  findingCount: z.number(),
});
export type Escalation = z.infer<typeof Escalation>;

export const Origin = z.object({
  kind: z.enum(["rerun", "resume", "rollback"]),
  runId: z.string().describe("The run that this one follows"),
  stage: z.number().describe("The first stage that was not taken from that run"),
  reason: z.string().optional(),
});
export type Origin = z.infer<typeof Origin>;

export const QueuedRun = z.object({ runId: z.string(), status: RunStatus });
export type QueuedRun = z.infer<typeof QueuedRun>;

export const RunListing = z.object({
  runId: z.string(),
  status: RunStatus,
  name: z.string().describe("The app's title, or the document's name until that is known"),
  pages: z.number().optional(),
  origin: Origin.shape.kind.optional(),
  createdAt: z.string(),
});
export type RunListing = z.infer<typeof RunListing>;

export const Run = RunListing.omit({ pages: true }).extend({
  projectId: z.string(),
  documentName: z.string(),
  brandVersion: z.number().describe("The version of the project's brand that the app wears; 0 is the default look"),
  targets: z.array(Target),
  engine: z.enum(["rules", "model"]).describe("model: a model advised on labels, groups and columns"),
  origin: Origin.optional(),
  stages: z.array(StageProgress.extend({ stage: z.number(), name: z.string(), role: Role })),
  summary: RunSummary.optional(),
  error: RunError.optional().describe("Why it did not succeed"),
  escalation: Escalation.optional().describe("Present when the run needs new input from a person"),
  rollbackStages: z.array(RollbackStage).describe("What rollback_factory_run can go back to"),
  snapshotsExpireAt: z.string().optional(),
  previewUrl: z.string().optional().describe("The app with sample records, for a browser; needs no credentials"),
  downloadUrl: z.string().optional().describe("A ZIP of the output folder; needs no credentials"),
  finishedAt: z.string().optional(),
});
export type Run = z.infer<typeof Run>;

export const RunId = z.string().describe("From generate_app");

export const LoggedStage = z.object({
  stage: z.coerce.number(),
  role: Role,
  status: z.enum(["success", "warning", "error"]),
  duration_ms: z.number(),
  retry_count: z.number(),
  decisions: z.array(z.string()),
  warnings: z.array(z.string()),
  errors: z.array(z.string()),
});

export const OutlinedResource = z.object({
  id: z.string().describe("Its key under `resources` in the overrides"),
  label: z.string(),
  singular: z.string(),
  group: z.string().describe("Its heading in the navigation; empty for none"),
  listPage: z.string().optional(),
  layout: z.string().optional().describe("Of its list"),
  columns: z.array(z.string()).describe("The fields that its list shows, in order"),
  fields: z.array(z.object({ name: z.string(), label: z.string(), canBeColumn: z.boolean() })),
});
export type OutlinedResource = z.infer<typeof OutlinedResource>;

export const Outline = z.object({
  operations: z.array(
    z.object({
      method: z.string(),
      path: z.string(),
      label: z.string(),
      resource: z.string().optional(),
      hidden: z.boolean().describe("The overrides or the Judge left it out"),
      pages: z.array(
        z.object({ pageId: z.string(), title: z.string(), type: z.string(), route: z.string(), role: z.string() }),
      ),
    }),
  ),
  resources: z.array(OutlinedResource),
  layouts: z.array(z.string()).describe("What a list's layout can be"),
});
export type Outline = z.infer<typeof Outline>;

const ChangeKind = z.enum(["added", "removed", "changed"]);

export const Difference = z.object({ change: ChangeKind, subject: z.string(), details: z.array(z.string()) });
export type Difference = z.infer<typeof Difference>;

export const Comparison = z.object({
  baseRunId: z.string(),
  api: z.array(Difference).describe("Operations and types"),
  pages: z.array(Difference),
  overrides: z
    .array(z.object({ path: z.string(), before: z.string().optional(), after: z.string().optional() }))
    .describe("Values are JSON"),
  files: z.array(z.object({ path: z.string(), change: ChangeKind })),
  diff: z
    .object({
      path: z.string(),
      hunks: z.array(z.object({ oldStart: z.number(), newStart: z.number(), lines: z.array(z.string()) })),
      note: z.string().optional().describe("Why there are no hunks"),
    })
    .optional(),
});
export type Comparison = z.infer<typeof Comparison>;
