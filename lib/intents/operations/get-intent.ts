import * as z from "zod";
import { projectOperation } from "@/lib/projects";
import { survey } from "../checks/survey";
import { fileIn } from "../library/draft";
import { artifactsOf } from "../library/status";
import { isYamlPath, libraryPath } from "../paths";
import { intentAt } from "../reading/cache";
import { Artifact, AtPath, FileStatus, Problem, Version } from "../schemas";
import { fileStatusOf } from "../store/change";
import { contentAtVersion } from "../store/history";
import { loadLibrary, versionOf } from "../store/snapshot";

const StoredFile = z.object({
  path: z.string(),
  version: z.int(),
  yaml: z.string().optional().describe("Of an intent"),
  content: z.string().optional().describe("Of a Dart file"),
  name: z.string().optional(),
  status: FileStatus.optional(),
  artifacts: z.array(Artifact).optional(),
  problems: z.array(Problem).optional(),
});

export const getIntent = projectOperation({
  role: "viewer",
  tool: { name: "get_intent", toolset: "intents", outsideText: true },
})
  .route({
    method: "GET",
    path: "/intents/file",
    summary: "Read an intent or an artifact",
    description:
      "Use it to read an intent with its version, status and artifacts, or a Dart file by its path. Next: modify_intent.",
  })
  .input(AtPath.extend({ version: Version.optional().describe("An older version") }))
  .output(StoredFile)
  .handler(async ({ input, context }) => {
    const path = libraryPath(input.path);
    const asText = (text: string) => (isYamlPath(path) ? { yaml: text } : { content: text });
    if (input.version) {
      return {
        path,
        version: input.version,
        ...asText(await contentAtVersion(context.project.id, path, input.version)),
      };
    }
    const library = await loadLibrary(context.project.id);
    const file = { path, version: versionOf(library, path), ...asText(fileIn(library, path).content) };
    if (!isYamlPath(path)) return file;
    const intent = intentAt(library, path);
    return {
      ...file,
      name: intent?.name,
      status: fileStatusOf(library, path),
      artifacts: intent ? artifactsOf(intent, library) : [],
      problems: survey(library).problems.filter((problem) => problem.path === path),
    };
  });
