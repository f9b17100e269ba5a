import { AppError } from "@/lib/platform/errors";
import { projectOperation } from "@/lib/projects";
import { validIntent } from "../library/draft";
import { artifactsOf } from "../library/status";
import { artifactMap, intentPath } from "../paths";
import { ArtifactMap, AtPath } from "../schemas";
import { loadLibrary } from "../store/snapshot";

export const getImplementation = projectOperation({ role: "viewer" })
  .route({
    method: "GET",
    path: "/intents/implementation",
    summary: "Get the paths of an intent's code, test and mock",
  })
  .input(AtPath)
  .output(ArtifactMap)
  .handler(async ({ input, context }) => {
    const path = intentPath(input.path);
    const library = await loadLibrary(context.project.id);
    const artifacts = artifactsOf(validIntent(library, path), library);
    if (artifacts.length > 0) return artifactMap(artifacts);
    throw new AppError("NOT_FOUND", `${path} has no implementation yet.`, {
      suggestions: ["Call generate_artifacts."],
    });
  });
