import { projectOperation } from "@/lib/projects";
import { Draft } from "../library/draft";
import { libraryPath } from "../paths";
import { BaseVersion, Changing, IntentPath, Outcome, Version } from "../schemas";
import { change } from "../store/change";
import { contentAtVersion } from "../store/history";

export const restoreFile = projectOperation({ role: "editor" })
  .route({
    method: "POST",
    path: "/intents/restore",
    summary: "Restore a version of a file",
    description: "It becomes the newest version. A deleted file can be restored too.",
  })
  .input(Changing.extend({ path: IntentPath, version: Version, baseVersion: BaseVersion }))
  .output(Outcome)
  .handler(async ({ input, context }) => {
    const path = libraryPath(input.path);
    const content = await contentAtVersion(context.project.id, path, input.version);
    const { outcome } = await change({ context, input, path, note: `Restored version ${input.version}` }, (library) => {
      const draft = new Draft(library);
      if (!draft.files.has(path)) draft.assertFree(path);
      draft.put(path, content);
      return { draft, engine: "caller" as const };
    });
    return outcome;
  });
