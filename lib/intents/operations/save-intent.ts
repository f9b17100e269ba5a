import * as z from "zod";
import { projectOperation } from "@/lib/projects";
import { Draft, fileIn, validIntent } from "../library/draft";
import { intentPath } from "../paths";
import { BaseVersion, Changing, IntentPath, YamlOutcome } from "../schemas";
import { change } from "../store/change";

export const saveIntent = projectOperation({ role: "editor" })
  .route({ method: "PUT", path: "/intents/file", summary: "Replace an intent's YAML" })
  .input(
    Changing.extend({
      path: IntentPath,
      yaml: z.string(),
      baseVersion: BaseVersion,
      exact: z
        .boolean()
        .optional()
        .describe("Take the line ends and byte-order mark as given, not as the file has them"),
    }),
  )
  .output(YamlOutcome)
  .handler(async ({ input, context }) => {
    const path = intentPath(input.path);
    const { withIntent } = await change({ context, input, path, note: "Edited" }, (library) => {
      fileIn(library, path);
      const draft = new Draft(library);
      if (input.exact) draft.put(path, input.yaml);
      else draft.write(path, input.yaml);
      validIntent(draft, path);
      return { draft, engine: "caller" as const };
    });
    return withIntent(path);
  });
