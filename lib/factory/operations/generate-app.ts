import * as z from "zod";
import { currentBrand } from "@/lib/brand";
import { db } from "@/lib/platform/database";
import { AppError } from "@/lib/platform/errors";
import { putFile } from "@/lib/platform/files";
import { fetchOutbound } from "@/lib/platform/outbound";
import { enqueue } from "@/lib/platform/queue";
import { settings } from "@/lib/platform/settings";
import { projectOperation, readUpload } from "@/lib/projects";
import { LARGEST_UPLOAD_BYTES, ProjectRef } from "@/lib/projects/schemas";
import type { FactoryInput } from "../core";
import { factoryQueue, type RunOptions } from "../runs/run";
import { RunStatus } from "../schemas";

const FETCH_TIMEOUT_MS = 30_000;

const JsonObject = z.record(z.string(), z.unknown());

const Input = z.object({
  openapi: z
    .string()
    .optional()
    .describe("The document's text, JSON or YAML. Give one of openapi, openapiUrl, uploadId"),
  openapiUrl: z.string().optional().describe("Where to fetch the document"),
  uploadId: z.string().optional().describe("From create_upload: a document, or a ZIP with its sibling files"),
  tokens: z.union([z.string(), JsonObject]).optional().describe("A token file's text, to use instead of the brand"),
  targets: z
    .array(z.enum(["react", "htmx"]))
    .optional()
    .describe("Default: react"),
  overrides: z
    .union([JsonObject, z.string()])
    .optional()
    .describe("Changes to inferred labels, columns, widgets, order"),
  name: z.string().optional().describe("The app's title"),
  packageName: z.string().optional().describe("The name in its package.json"),
  baseRoute: z.string().optional().describe("The path that it is served under"),
  apiBaseUrl: z.string().optional().describe("The API's address, if not the document's own"),
  project: ProjectRef,
});

async function documentOf(
  input: z.infer<typeof Input>,
  userId: string,
  signal?: AbortSignal,
): Promise<FactoryInput["document"]> {
  const { openapi, openapiUrl, uploadId } = input;
  if ([openapi, openapiUrl, uploadId].filter(Boolean).length === 1) {
    if (openapi) return { name: "openapi", bytes: Buffer.from(openapi) };
    if (uploadId) return readUpload(userId, uploadId).then(({ name, bytes }) => ({ name, bytes }));
    const limits = { maxBytes: LARGEST_UPLOAD_BYTES, timeoutMs: FETCH_TIMEOUT_MS, allowHosts: settings().allowHosts };
    const { bytes, url } = await fetchOutbound(openapiUrl ?? "", { ...limits, signal });
    const { pathname, host } = new URL(url);
    return { name: pathname.split("/").findLast(Boolean) ?? host, bytes, url };
  }
  throw new AppError(
    "VALIDATION_ERROR",
    "Give exactly one of openapi, openapiUrl and uploadId, and not an empty one.",
    {
      suggestions: ["Pass the document's text as openapi. For a large file, use create_upload."],
    },
  );
}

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
  .output(z.object({ runId: z.string(), status: RunStatus }))
  .handler(async ({ input, context: { caller, project }, signal }) => {
    const { tokens, targets, overrides, name, packageName, baseRoute, apiBaseUrl } = input;
    const content = typeof tokens === "object" ? JSON.stringify(tokens) : tokens;
    const options: RunOptions = {
      tokens: content ? { name: "tokens", content } : undefined,
      targets,
      overrides,
      name,
      packageName,
      baseRoute,
      apiBaseUrl,
    };
    const document = await documentOf(input, caller.userId, signal);
    (await import("../precheck")).precheckInput({ ...options, document });

    const data = {
      projectId: project.id,
      documentName: document.name,
      documentSha256: await putFile(document.bytes),
      options: JSON.stringify({ ...options, documentUrl: document.url }),
      brandVersion: (await currentBrand(project.id)).version,
    };
    return db().$transaction(async (tx) => {
      const { id: runId, status } = await tx.factoryRun.create({ data, select: { id: true, status: true } });
      await enqueue(tx, factoryQueue, { runId });
      return { runId, status };
    });
  });
