import * as z from "zod";
import { AppError } from "@/lib/platform/errors";
import { applyEdits, mergeRewrite } from "../editing/apply-edits";
import { fileIn, validIntent } from "../library/draft";
import type { Library } from "../library/library";
import { intentPath } from "../paths";
import { parseChanges } from "../rules/changes";
import { OwnFile, PathEdit } from "../schemas";
import { addIntent } from "./create";
import { type Job, runEngines } from "./engines";
import { contextOf, HOW_TO_EDIT } from "./prompts";

const Answer = z
  .object({
    edits: z.array(PathEdit).optional(),
    files: z.array(OwnFile).optional().describe("Whole YAML files, only for new intents or a complete rewrite"),
  })
  .refine(({ edits, files }) => edits ?? files, "Give edits or files");
export type Answer = z.infer<typeof Answer>;

/** What the caller passed of its own, as an answer for the file at `path`. */
export function ownAnswer(path: string, { yaml, edits }: { yaml?: string; edits?: PathEdit[] }): Answer | undefined {
  if (yaml === undefined && !edits?.length) return undefined;
  return { edits, files: yaml === undefined ? undefined : [{ path, content: yaml }] };
}

function assertAmong(paths: string[], path: string): void {
  if (paths.includes(path)) return;
  throw new AppError("VALIDATION_ERROR", `${path} is not one of the intents to change.`, {
    suggestions: [`Change only ${paths.join(", ")}, or name it in paths too.`],
  });
}

/** A job whose answer is edits to the intents at `paths`, or whole files. */
export function editingJob(library: Library, paths: string[]) {
  for (const path of paths) fileIn(library, path);
  return {
    schema: Answer,
    instructions: HOW_TO_EDIT,
    apply(draft, { edits = [], files = [] }, engine) {
      for (const file of files) {
        const path = intentPath(file.path);
        if (library.files.has(path)) assertAmong(paths, path);
        if (!draft.files.has(path)) addIntent(draft, path, file.content);
        else if (engine === "model") mergeRewrite(draft, path, file.content);
        else draft.write(path, file.content);
      }
      const allowed = [...paths, ...files.map(({ path }) => intentPath(path))];
      for (const { path } of edits)
        if (path && library.files.has(intentPath(path))) assertAmong(allowed, intentPath(path));
      applyEdits(draft, paths, edits);
    },
  } satisfies Partial<Job<Answer>>;
}

/** The words are what a model or rules work from, and only a note for the history beside the caller's own work. */
export function wordsOf(changes: string | undefined, own: Answer | undefined, ownFields: string): string {
  if (changes !== undefined || own) return changes ?? "Edited";
  throw new AppError("VALIDATION_ERROR", "changes is missing, so there is nothing to do.", {
    suggestions: [`Say what to change in changes, or pass your own ${ownFields}.`],
  });
}

interface Modification {
  paths: string[];
  changes: string;
  own: Answer | undefined;
  answerFields: string[];
  signal?: AbortSignal;
}

export function modifyIntents(library: Library, { paths, changes, ...rest }: Modification) {
  return runEngines<Answer>(library, {
    ...editingJob(library, paths),
    ...rest,
    request: () => ({ task: changes, ...contextOf(library, paths) }),
    byRules() {
      const subjects = paths.map((path) => ({
        intent: validIntent(library, path),
        text: fileIn(library, path).content,
      }));
      const edits = parseChanges(changes, subjects);
      return edits && { edits };
    },
  });
}
