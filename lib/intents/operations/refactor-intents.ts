import * as z from "zod";
import { projectOperation } from "@/lib/projects";
import { modifyIntents, wordsOf } from "../authoring/modify";
import { presentPath } from "../editing/apply-edits";
import { intentPath, isYamlPath } from "../paths";
import { BaseVersion, Changing, Outcome, OwnFile, PathEdit, Sentence } from "../schemas";
import { change } from "../store/change";

export const refactorIntents = projectOperation({
  role: "editor",
  tool: { name: "refactor_intents", toolset: "intents", openWorld: true, outsideText: true },
})
  .route({
    method: "POST",
    path: "/intents/refactor",
    summary: "Refactor intents",
    description:
      "Use it to change several intents, or to rename or move one with every reference to it. All or nothing. Try dryRun, then repeat without it.",
  })
  .input(
    Changing.extend({
      paths: z.array(z.string()).min(1).max(200).describe("The intents' files"),
      changes: Sentence.optional().describe("The refactoring, in words"),
      edits: z.array(PathEdit).max(200).optional().describe("Your own edits"),
      files: z.array(OwnFile).max(200).optional().describe("Your own whole YAML files"),
      baseVersion: BaseVersion.describe("Of the first path"),
    }),
  )
  .output(
    z.object({
      updated_paths: z.array(z.string()).describe("The intents that changed, where they are now"),
      ...Outcome.shape,
    }),
  )
  .handler(async ({ input, context, signal }) => {
    const { edits, files } = input;
    const paths = [...new Set(input.paths.map(intentPath))];
    const own = edits?.length || files?.length ? { edits, files } : undefined;
    const changes = wordsOf(input.changes, own, "edits or files");
    const { done, outcome } = await change({ context, input, path: paths[0], note: changes }, (library) =>
      modifyIntents(library, { paths, changes, own, answerFields: ["files", "edits"], signal }),
    );
    const changed = new Set(outcome.changes.map(({ path }) => path).filter(isYamlPath));
    const named = paths.map((path) => presentPath(done.draft, path)).filter((path) => changed.has(path));
    return { updated_paths: [...new Set([...named, ...changed])], ...outcome };
  });
