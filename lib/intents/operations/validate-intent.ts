import * as z from "zod";
import { projectOperation } from "@/lib/projects";
import { survey } from "../checks/survey";
import { Draft } from "../library/draft";
import { intentPath } from "../paths";
import { AtPath, Problem } from "../schemas";
import { loadLibrary } from "../store/snapshot";

export const validateIntent = projectOperation({ role: "viewer" })
  .route({ method: "POST", path: "/intents/validate", summary: "Check unsaved YAML against the library" })
  .input(AtPath.extend({ yaml: z.string() }))
  .output(z.object({ problems: z.array(Problem) }))
  .handler(async ({ input, context }) => {
    const path = intentPath(input.path);
    const draft = new Draft(await loadLibrary(context.project.id));
    draft.put(path, input.yaml);
    return { problems: survey(draft).problems.filter((problem) => problem.path === path) };
  });
