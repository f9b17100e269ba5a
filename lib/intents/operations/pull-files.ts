import * as z from "zod";
import { projectOperation } from "@/lib/projects";
import { InProject, OwnFile } from "../schemas";
import { loadLibrary } from "../store/snapshot";

const MOST_CHARACTERS = 8_000_000;

export const pullFiles = projectOperation({ role: "viewer" })
  .route({
    method: "POST",
    path: "/intents/pull",
    summary: "Read many files",
    description: "Files that do not exist are left out. Ask again for those in `more`.",
  })
  .input(InProject.extend({ paths: z.array(z.string()).max(5000) }))
  .output(z.object({ files: z.array(OwnFile), more: z.array(z.string()) }))
  .handler(async ({ input: { paths }, context }) => {
    const library = await loadLibrary(context.project.id);
    const files: OwnFile[] = [];
    let characters = 0;
    for (const [index, path] of paths.entries()) {
      if (characters > MOST_CHARACTERS) return { files, more: paths.slice(index) };
      const content = library.files.get(path)?.content;
      if (content !== undefined) files.push({ path, content });
      characters += content?.length ?? 0;
    }
    return { files, more: [] };
  });
