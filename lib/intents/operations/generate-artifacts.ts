import * as z from "zod";
import { currentBrand } from "@/lib/brand";
import { projectOperation } from "@/lib/projects";
import { generateArtifacts as generate } from "../authoring/generate";
import { Draft } from "../library/draft";
import { intentPath } from "../paths";
import { ArtifactKind, BaseVersion, Changing, FileStatus, Generated, IntentPath, Outcome, OwnFile } from "../schemas";
import { change, fileStatusOf } from "../store/change";

export const generateArtifacts = projectOperation({
  role: "editor",
  tool: { name: "generate_artifacts", toolset: "intents", openWorld: true, outsideText: true },
})
  .route({
    method: "POST",
    path: "/intents/generate",
    summary: "Generate an intent's Dart",
    description:
      "Use it to write an intent's Dart code, test and mock. Prose becomes abstract members and skipped tests, listed in unimplemented. Next: get_intent with an artifact's path.",
  })
  .input(
    Changing.extend({
      path: IntentPath,
      type: ArtifactKind.optional().describe("Omit for all"),
      files: z.array(OwnFile).max(50).optional().describe("Your own Dart files"),
      overwrite: z.boolean().optional().describe("Replace hand-written code; ask the user first"),
      baseVersion: BaseVersion,
    }),
  )
  .output(Generated.extend({ status: FileStatus, ...Outcome.shape }))
  .handler(async ({ input, context, signal }) => {
    const path = intentPath(input.path);
    const { brand } = await currentBrand(context.project.id);
    const { done, outcome } = await change({ context, input, path, note: "Generated" }, async (library) => {
      const draft = new Draft(library);
      return { draft, ...(await generate(draft, { ...input, path, brand, signal })) };
    });
    const { artifacts, kept, unimplemented, draft } = done;
    return { artifacts, kept, unimplemented, status: fileStatusOf(draft, path), ...outcome };
  });
