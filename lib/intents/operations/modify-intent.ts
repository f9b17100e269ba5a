import * as z from "zod";
import { projectOperation } from "@/lib/projects";
import { modifyIntents, ownAnswer, wordsOf } from "../authoring/modify";
import { presentPath } from "../editing/apply-edits";
import { intentPath } from "../paths";
import { BaseVersion, Changing, Edit, IntentPath, OwnYaml, Sentence, YamlOutcome } from "../schemas";
import { change } from "../store/change";

export const modifyIntent = projectOperation({
  role: "editor",
  tool: { name: "modify_intent", toolset: "intents", openWorld: true, outsideText: true },
})
  .route({
    method: "POST",
    path: "/intents/modify",
    summary: "Change an intent",
    description:
      "Use it to change one intent. With no model on the server, words can only add, remove, retype or rename a field: pass edits or yaml for the rest. Next: generate_artifacts.",
  })
  .input(
    Changing.extend({
      path: IntentPath,
      changes: Sentence.optional().describe("The change, in words"),
      edits: z.array(Edit).max(200).optional().describe("Your own edits, which keep comments and layout"),
      yaml: OwnYaml,
      baseVersion: BaseVersion,
    }),
  )
  .output(YamlOutcome)
  .handler(async ({ input, context, signal }) => {
    const path = intentPath(input.path);
    const own = ownAnswer(path, input);
    const changes = wordsOf(input.changes, own, "edits or yaml");
    const { done, withIntent } = await change({ context, input, path, note: changes }, (library) =>
      modifyIntents(library, { paths: [path], changes, own, answerFields: ["yaml", "edits"], signal }),
    );
    return withIntent(presentPath(done.draft, path));
  });
