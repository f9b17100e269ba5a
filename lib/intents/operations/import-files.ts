import * as z from "zod";
import { projectOperation } from "@/lib/projects";
import { Draft, storageFault } from "../library/draft";
import { isLibraryPath, isYamlPath } from "../paths";
import { intentsIn } from "../reading/cache";
import { looksLikeIntent } from "../reading/read-intent";
import { Changing, Outcome, OwnFile } from "../schemas";
import { change } from "../store/change";

/** A picked folder may be the package, its `lib/`, or a folder to put inside that. */
function placeIn(paths: string[]): (path: string) => string {
  const roots = paths.flatMap((path) => /^(|.*?\/)lib\//.exec(path)?.[1] ?? []);
  const [root] = roots.toSorted((a, b) => a.length - b.length);
  if (root === undefined) return (path) => `lib/${path}`;
  return (path) => (path.startsWith(root) ? path.slice(root.length) : "");
}

function reasonToSkip(path: string, content: string): string | undefined {
  if (!path.startsWith("lib/")) return "It is outside lib/.";
  if (!isLibraryPath(path)) return "It is not a YAML or Dart file with a plain path.";
  if (isYamlPath(path) && !looksLikeIntent(path, content)) return "It has no semantic_intent key.";
  const fault = storageFault(content);
  return fault && `It ${fault}.`;
}

export const importFiles = projectOperation({ role: "editor" })
  .route({
    method: "POST",
    path: "/intents/import",
    summary: "Add intents and Dart files",
    description: "A file that exists gets a new version. A broken intent is stored too, so that it can be mended.",
  })
  .input(Changing.extend({ files: z.array(OwnFile).min(1).max(20_000) }))
  .output(Outcome.extend({ skipped: z.array(z.object({ path: z.string(), reason: z.string() })) }))
  .handler(async ({ input, context }) => {
    const place = placeIn(input.files.map(({ path }) => path));
    const files = input.files.map((file) => ({ ...file, reason: reasonToSkip(place(file.path), file.content) }));
    const { outcome } = await change({ context, input, note: "Imported" }, (library) => {
      const draft = new Draft(library);
      for (const { path, content, reason } of files) if (!reason) draft.put(place(path), content);
      for (const { path } of intentsIn(draft)) draft.adopt(path);
      return { draft, engine: "caller" as const };
    });
    return { ...outcome, skipped: files.flatMap(({ path, reason }) => (reason ? [{ path, reason }] : [])) };
  });
