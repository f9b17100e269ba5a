import * as z from "zod";
import { projectOperation } from "@/lib/projects";
import { Draft, validIntent } from "../library/draft";
import { presentBaseline } from "../library/status";
import { intentPath } from "../paths";
import { AtPath, BaseVersion, FileStatus } from "../schemas";
import { change, fileStatusOf } from "../store/change";

export const acceptIntent = projectOperation({ role: "editor" })
  .route({ method: "POST", path: "/intents/accept", summary: "Mark an intent and its code as in step" })
  .input(AtPath.extend({ baseVersion: BaseVersion }))
  .output(z.object({ status: FileStatus }))
  .handler(async ({ input, context }) => {
    const path = intentPath(input.path);
    const { done } = await change({ context, input, path, note: "Marked as in step" }, (library) => {
      const draft = new Draft(library);
      draft.setBaseline(path, presentBaseline(validIntent(library, path), library));
      return { draft, engine: "caller" as const };
    });
    return { status: fileStatusOf(done.draft, path) };
  });
