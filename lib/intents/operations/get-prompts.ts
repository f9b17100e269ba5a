import { stringify } from "yaml";
import * as z from "zod";
import { AppError } from "@/lib/platform/errors";
import { projectOperation } from "@/lib/projects";
import { fileIn, validIntent } from "../library/draft";
import { intentPath } from "../paths";
import { bodyOf } from "../reading/read-intent";
import { AtPath } from "../schemas";
import { loadLibrary } from "../store/snapshot";

export const getPrompts = projectOperation({ role: "viewer" })
  .route({ method: "GET", path: "/intents/prompts", summary: "Get an intent's llm_prompts, as YAML" })
  .input(AtPath)
  .output(z.object({ yaml: z.string() }))
  .handler(async ({ input, context }) => {
    const path = intentPath(input.path);
    const library = await loadLibrary(context.project.id);
    if (Object.keys(validIntent(library, path).prompts).length > 0) {
      return { yaml: stringify(bodyOf(fileIn(library, path).content)?.llm_prompts, { lineWidth: 0 }) };
    }
    throw new AppError("NOT_FOUND", `${path} has no llm_prompts.`, { suggestions: ["Add them with modify_intent."] });
  });
