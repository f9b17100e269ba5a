import * as z from "zod";
import { projectOperation } from "@/lib/projects";
import { createIntent as create } from "../authoring/create";
import { Changing, OwnYaml, Sentence, YamlOutcome } from "../schemas";
import { change } from "../store/change";

export const createIntent = projectOperation({
  role: "editor",
  tool: { name: "create_intent", toolset: "intents", openWorld: true, outsideText: true },
})
  .route({
    method: "POST",
    path: "/intents",
    summary: "Create an intent",
    description:
      "Use it to add a Semantic Intent, the YAML specification of a Dart type, command, API, widget or theme. Next: generate_artifacts.",
  })
  .input(
    Changing.extend({
      description: Sentence.describe("What it is, with any name and fields"),
      path: z.string().optional().describe("Its file, in lib/"),
      initial_yaml: z.string().optional().describe("Partial YAML to complete"),
      yaml: OwnYaml,
    }),
  )
  .output(YamlOutcome)
  .handler(async ({ input, context, signal }) => {
    const { done, withIntent } = await change({ context, input, note: "Created" }, (library) =>
      create(library, input, signal),
    );
    return withIntent(done.path);
  });
