import * as z from "zod";
import { projectOperation } from "@/lib/projects";
import { deleteIntent as remove } from "../library/delete-intent";
import { intentPath } from "../paths";
import { BaseVersion, Changing, IntentPath, Outcome } from "../schemas";
import { change } from "../store/change";

export const deleteIntent = projectOperation({
  role: "editor",
  tool: { name: "delete_intent", toolset: "intents", destructive: true, outsideText: true },
})
  .route({
    method: "DELETE",
    path: "/intents/file",
    summary: "Delete an intent",
    description:
      "Use it to delete an intent and its generated files. Hand-written or edited files are kept. Next: list_intents.",
  })
  .input(Changing.extend({ path: IntentPath, baseVersion: BaseVersion }))
  .output(z.object({ deleted: z.array(z.string()), kept: z.array(z.string()), ...Outcome.shape }))
  .handler(async ({ input, context }) => {
    const path = intentPath(input.path);
    const { done, outcome } = await change({ context, input, path, note: "Deleted" }, (library) => ({
      ...remove(library, path),
      engine: "rules" as const,
    }));
    return { deleted: done.deleted, kept: done.kept, ...outcome };
  });
