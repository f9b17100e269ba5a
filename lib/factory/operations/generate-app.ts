import * as z from "zod";
import { currentBrand } from "@/lib/brand";
import { projectOperation } from "@/lib/projects";
import { ProjectRef } from "@/lib/projects/schemas";
import { readTargets } from "../input";
import type { RunOptions } from "../runs/run";
import { acceptDocument, DocumentSource, JsonObject, precheck, tokenFileOf } from "../runs/sources";
import { queueRun } from "../runs/start";
import { QueuedRun, Target } from "../schemas";

const Input = DocumentSource.extend({
  tokens: z.union([z.string(), JsonObject]).optional().describe("A token file's text, to use instead of the brand"),
  targets: z.array(Target).optional().describe("Default: react"),
  overrides: z
    .union([JsonObject, z.string()])
    .optional()
    .describe("Changes to inferred labels, columns, widgets, order"),
  name: z.string().optional().describe("The app's title"),
  packageName: z.string().optional().describe("The name in its package.json"),
  baseRoute: z.string().optional().describe("The path that it is served under"),
  apiBaseUrl: z.string().optional().describe("The API's address, if not the document's own"),
  advise: z.boolean().optional().describe("false keeps a configured model out of it"),
  project: ProjectRef,
});

export const generateApp = projectOperation({
  role: "editor",
  tool: { name: "generate_app", toolset: "factory", card: "run", openWorld: true },
})
  .route({
    method: "POST",
    path: "/factory/runs",
    summary: "Generate an app",
    description:
      "Turns an OpenAPI or Swagger document into a working web app in the project's brand. Use it once the " +
      "brand is set. It queues a run and returns at once. Next, call get_factory_run with waitSeconds to get the download.",
  })
  .input(Input)
  .output(QueuedRun)
  .handler(async ({ input, context: { caller, project }, signal }) => {
    const { tokens, targets, overrides, name, packageName, baseRoute, apiBaseUrl, advise } = input;
    const options: RunOptions = {
      tokens: tokenFileOf(tokens),
      overrides,
      name,
      packageName,
      baseRoute,
      apiBaseUrl,
      advise,
    };
    await precheck(options);
    const document = await acceptDocument(input, caller.userId, signal);
    return queueRun({
      projectId: project.id,
      documentName: document.name,
      documentSha256: document.sha256,
      options: JSON.stringify({ ...options, documentUrl: document.url }),
      targets: readTargets(targets),
      brandVersion: (await currentBrand(project.id)).version,
    });
  });
