import * as z from "zod";
import { currentBrand } from "@/lib/brand";
import { projectOperation } from "@/lib/projects";
import { developTool } from "../authoring/develop-tool";
import { intentPath } from "../paths";
import { Changing, Generated, IntentPath, OwnFile, OwnYaml, Sentence, YamlOutcome } from "../schemas";
import { change } from "../store/change";

const ToolPlan = z.object({
  name: z.string(),
  purpose: z.string(),
  inputs: z.array(z.object({ name: z.string(), type: z.string() })),
  steps: z.array(z.string()).describe("What is left to do, in order"),
});

export const developToolsForIntents = projectOperation({
  role: "editor",
  tool: { name: "develop_tools_for_intents", toolset: "intents", openWorld: true, outsideText: true },
})
  .route({
    method: "POST",
    path: "/intents/develop-tool",
    summary: "Plan a tool for an intent",
    description:
      "Use it to plan a tool that works on an intent. It creates the tool's own intent and Dart files; then follow plan.steps.",
  })
  .input(
    Changing.extend({
      path: IntentPath,
      tool_description: Sentence.describe("What the tool is for"),
      yaml: OwnYaml.describe("Your own intent for the tool"),
      files: z.array(OwnFile).max(50).optional().describe("Your own Dart files"),
    }),
  )
  .output(z.object({ plan: ToolPlan, ...Generated.shape, ...YamlOutcome.shape }))
  .handler(async ({ input, context, signal }) => {
    const path = intentPath(input.path);
    const { brand } = await currentBrand(context.project.id);
    const { done, withIntent } = await change({ context, input, note: `Created as a tool for ${path}` }, (library) =>
      developTool(library, { ...input, path, description: input.tool_description, brand, signal }),
    );
    return { plan: done.plan, ...done.generated, ...withIntent(done.path) };
  });
