import * as z from "zod";
import { projectOperation } from "@/lib/projects";
import { updateFromCode } from "../authoring/from-code";
import { ownAnswer } from "../authoring/modify";
import { presentPath } from "../editing/apply-edits";
import { assertStorable } from "../library/draft";
import { intentPath } from "../paths";
import { BaseVersion, Changing, Edit, IntentPath, OwnYaml, YamlOutcome } from "../schemas";
import { change } from "../store/change";

export const updateIntentFromImplementation = projectOperation({
  role: "editor",
  tool: { name: "update_intent_from_implementation", toolset: "intents", openWorld: true, outsideText: true },
})
  .route({
    method: "POST",
    path: "/intents/update-from-code",
    summary: "Update an intent from its code",
    description:
      "Use it when an intent's Dart code has changed. Its properties follow the code, and its prose stays. Next: list_intents.",
  })
  .input(
    Changing.extend({
      path: IntentPath,
      code: z.string().regex(/\S/, "Give the Dart code").describe("The whole Dart file"),
      yaml: OwnYaml,
      edits: z.array(Edit).max(200).optional().describe("Your own edits"),
      baseVersion: BaseVersion,
    }),
  )
  .output(YamlOutcome)
  .handler(async ({ input, context, signal }) => {
    const [path, { code }] = [intentPath(input.path), input];
    assertStorable("The code", code);
    const { done, withIntent } = await change({ context, input, path, note: "Updated from the code" }, (library) =>
      updateFromCode(library, { path, code, own: ownAnswer(path, input), signal }),
    );
    return withIntent(presentPath(done.draft, path));
  });
