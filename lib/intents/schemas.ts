import * as z from "zod";
import { ProjectRef } from "@/lib/projects/schemas";
import { ARTIFACT_TYPES } from "./intent";
import { ENGINES, STATUSES } from "./library/library";

export const Status = z.enum(STATUSES).describe("How the intent and its code stand, against intents.lock");
export type Status = z.infer<typeof Status>;

/** A file that cannot be read as an intent has no other status. */
export const FileStatus = z.enum([...STATUSES, "invalid"]);
export type FileStatus = z.infer<typeof FileStatus>;

export const Engine = z.enum(ENGINES).describe("Who did the work");
export const ArtifactKind = z.enum(ARTIFACT_TYPES);
export const Artifact = z.object({ path: z.string(), type: ArtifactKind });
export const ArtifactMap = z.object({ code: z.string(), test: z.string(), mock: z.string() }).partial();

export const Problem = z.object({
  path: z.string(),
  line: z.int().optional().describe("Counted from 1"),
  severity: z.enum(["error", "warning"]),
  code: z.string().describe("The kind of problem, such as duplicate_name"),
  message: z.string().describe("The cause, then the cure"),
});
export type Problem = z.infer<typeof Problem>;

export const ListedIntent = z.object({ name: z.string(), path: z.string(), status: Status });

export const TreeEntry = z.object({
  name: z.string(),
  path: z.string(),
  status: FileStatus,
  type: z.string().optional(),
  meaning: z.string().optional().describe("Its first line"),
  errors: z.int(),
  warnings: z.int(),
});
export type TreeEntry = z.infer<typeof TreeEntry>;

export const IntentPath = z.string().min(1).describe("Such as lib/user.intent.yaml");
export const BaseVersion = z.int().min(0).optional().describe("The version that you read");
export const Version = z.int().min(1).max(1e9);
export const Sentence = z.string().trim().min(1, "Say it in a few words").max(20_000);
export const OwnYaml = z.string().optional().describe("Your own whole YAML");

export const InProject = z.object({ project: ProjectRef });
export const AtPath = InProject.extend({ path: IntentPath });
export const Changing = InProject.extend({ dryRun: z.boolean().optional().describe("Only show the diff") });

export const Edit = z.object({
  op: z.enum([
    "add_field",
    "remove_field",
    "rename_field",
    "retype_field",
    "set",
    "append",
    "remove",
    "rename_intent",
    "move_intent",
  ]),
  key: z.string().optional().describe("Field name; for set, append and remove, dotted keys"),
  value: z.string().optional().describe("Dart type, new name or path; for set and append, text or JSON"),
  description: z.string().optional().describe("Of an added field"),
});
export type Edit = z.infer<typeof Edit>;

export const PathEdit = Edit.extend({ path: z.string().optional().describe("Omit for each of paths") });
export type PathEdit = z.infer<typeof PathEdit>;

export const OwnFile = z.object({ path: z.string(), content: z.string() });
export type OwnFile = z.infer<typeof OwnFile>;

export const FileChange = z.object({
  path: z.string(),
  kind: z.enum(["added", "changed", "moved", "deleted"]),
  from: z.string().optional().describe("Where a moved file was"),
  diff: z.string().describe("Unified hunks, with no file header. Empty for an added or deleted file once it is saved"),
});
export type FileChange = z.infer<typeof FileChange>;

/** An outcome reports no more than this. */
export const MOST_PROBLEMS = 30;

/** What every change answers, whether it was made or only shown. */
export const Outcome = z.object({
  engine: Engine,
  saved: z.boolean().describe("False for a dry run"),
  planId: z.string().optional().describe("Of a dry run: applying it makes exactly these changes"),
  changes: z.array(FileChange),
  problems: z.array(Problem).describe("Of the intents that were touched, as they are afterwards"),
  notes: z.array(z.string()).describe("What was left undone, and why"),
});
export type Outcome = z.infer<typeof Outcome>;

export const YamlOutcome = Outcome.extend({
  path: z.string(),
  yaml: z.string(),
  version: z.int().describe("The stored version, which a dry run leaves as it is"),
  status: FileStatus,
});

export const Generated = z.object({
  artifacts: ArtifactMap.describe("The file of each type"),
  kept: z.array(z.string()).describe("Files that were left alone, being hand-written or edited"),
  unimplemented: z.array(z.string()).describe("Prose that became an abstract member or a skipped test"),
});

export const FileVersion = z.object({
  version: z.int(),
  note: z.string().describe("How it came about"),
  deleted: z.boolean(),
  author: z.string().optional(),
  createdAt: z.iso.datetime(),
});
export type FileVersion = z.infer<typeof FileVersion>;

export const GraphNode = z.object({
  id: z.string().describe("An intent's path, or the name of something that is no intent"),
  name: z.string(),
  kind: z.enum(["intent", "code", "missing"]).describe("code is a Dart class or a package"),
  status: Status.optional(),
});
export const GraphEdge = z.object({ from: z.string(), to: z.string(), inCycle: z.boolean() });
export const Graph = z.object({ nodes: z.array(GraphNode), edges: z.array(GraphEdge), totalIntents: z.int() });
export type Graph = z.infer<typeof Graph>;

export const Baseline = z.object({
  name: z.string(),
  intent: z.string().max(64),
  code: z.record(z.string().max(400), z.string().max(64)),
  generated: z.record(z.string().max(400), Engine),
});

/** One file in the feed that `sync` follows. */
export const RemoteFile = z.object({
  path: z.string(),
  hash: z.string().nullable().describe("Null once the file is deleted"),
  revision: z.int(),
  baseline: Baseline.optional(),
});
export type RemoteFile = z.infer<typeof RemoteFile>;

export const PushedFile = z.object({
  path: z.string(),
  baseRevision: z.int().describe("The file's revision in the feed, or 0 if it is not there"),
  content: z.string().nullable().optional().describe("Null deletes the file"),
  baseline: Baseline.nullable().optional(),
});
export type PushedFile = z.infer<typeof PushedFile>;
