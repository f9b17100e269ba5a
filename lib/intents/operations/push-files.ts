import * as z from "zod";
import { AppError } from "@/lib/platform/errors";
import { projectOperation } from "@/lib/projects";
import { assertStorable } from "../library/draft";
import { isLibraryPath } from "../paths";
import { InProject, PushedFile } from "../schemas";
import { commit } from "../store/commit";
import { loadLibrary } from "../store/snapshot";

export const pushFiles = projectOperation({ role: "editor" })
  .route({
    method: "POST",
    path: "/intents/push",
    summary: "Store files from a folder",
    description: "All of them, valid or not; or none, if one has changed since its baseRevision.",
  })
  .input(
    InProject.extend({
      files: z.array(PushedFile).max(5000),
      packageName: z
        .string()
        .regex(/^\w{1,100}$/)
        .optional()
        .describe("From pubspec.yaml"),
    }),
  )
  .output(z.object({ stale: z.array(z.string()).describe("The files that have changed") }))
  .handler(async ({ input: { files, packageName }, context: { project, caller } }) => {
    const library = await loadLibrary(project.id);
    const seen = new Set<string>();
    for (const { path, content } of files) {
      if (!isLibraryPath(path) || seen.has(path)) {
        throw new AppError(
          "VALIDATION_ERROR",
          `${JSON.stringify(path)} is given twice, or is not a path in the library.`,
          {
            suggestions: ["Send each YAML or Dart file once, by its path from the folder that holds lib/."],
          },
        );
      }
      seen.add(path);
      if (content) assertStorable(path, content);
    }
    // Deleting what is gone, or giving it a baseline, would leave a version of nothing.
    const writes = files.filter(({ path, content }) => typeof content === "string" || library.files.has(path));
    return {
      stale: await commit(library, { userId: caller.userId, note: "Synced from a folder", writes, packageName }),
    };
  });
