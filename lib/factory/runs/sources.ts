import * as z from "zod";
import { AppError } from "@/lib/platform/errors";
import { fetchOutbound } from "@/lib/platform/outbound";
import { settings } from "@/lib/platform/settings";
import { readUpload } from "@/lib/projects";
import { LARGEST_UPLOAD_BYTES } from "@/lib/projects/schemas";
import type { FactoryInput } from "../core";

const FETCH_TIMEOUT_MS = 30_000;

export type Document = FactoryInput["document"];

export const JsonObject = z.record(z.string(), z.unknown());

export const DocumentSource = z.object({
  openapi: z
    .string()
    .optional()
    .describe("The document's text, JSON or YAML. Give one of openapi, openapiUrl, uploadId"),
  openapiUrl: z.string().optional().describe("Where to fetch the document"),
  uploadId: z.string().optional().describe("From create_upload: a document, or a ZIP with its sibling files"),
});

export async function documentOf(
  { openapi, openapiUrl, uploadId }: z.infer<typeof DocumentSource>,
  userId: string,
  signal?: AbortSignal,
): Promise<Document> {
  if ([openapi, openapiUrl, uploadId].filter(Boolean).length !== 1) {
    throw new AppError(
      "VALIDATION_ERROR",
      "Give exactly one of openapi, openapiUrl and uploadId, and not an empty one.",
      {
        suggestions: ["Pass the document's text as openapi. For a large file, use create_upload."],
      },
    );
  }
  if (openapi) return { name: "openapi", bytes: Buffer.from(openapi) };
  if (uploadId) return readUpload(userId, uploadId).then(({ name, bytes }) => ({ name, bytes }));
  const limits = { maxBytes: LARGEST_UPLOAD_BYTES, timeoutMs: FETCH_TIMEOUT_MS, allowHosts: settings().allowHosts };
  const { bytes, url } = await fetchOutbound(openapiUrl ?? "", { ...limits, signal });
  const { pathname, host } = new URL(url);
  return { name: pathname.split("/").findLast(Boolean) ?? host, bytes, url };
}

export function tokenFileOf(tokens: string | object | undefined): FactoryInput["tokens"] {
  const content = typeof tokens === "object" ? JSON.stringify(tokens) : tokens;
  return content ? { name: "tokens", content } : undefined;
}
