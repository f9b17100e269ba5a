import * as z from "zod";
import { AppError } from "@/lib/platform/errors";
import { putFile, readFile, sizeOfFile } from "@/lib/platform/files";
import { fetchOutbound } from "@/lib/platform/outbound";
import { settings } from "@/lib/platform/settings";
import { findUpload } from "@/lib/projects";
import { LARGEST_UPLOAD_BYTES } from "@/lib/projects/schemas";
import type { FactoryInput } from "../core";
import { MAX_PRECHECKED_BYTES } from "../reading/limits";

const FETCH_TIMEOUT_MS = 30_000;

export type StoredDocument = Pick<FactoryInput["document"], "name" | "url"> & { sha256: string };

export const JsonObject = z.record(z.string(), z.unknown());

export const DocumentSource = z.object({
  openapi: z
    .string()
    .optional()
    .describe("The document's text, JSON or YAML. Give one of openapi, openapiUrl, uploadId"),
  openapiUrl: z.string().optional().describe("Where to fetch the document"),
  uploadId: z.string().optional().describe("From create_upload: a document, or a ZIP with its sibling files"),
});

export async function precheck(input: Partial<FactoryInput>): Promise<void> {
  (await import("../precheck")).precheckInput(input);
}

async function acceptBytes(name: string, bytes: Uint8Array, url?: string): Promise<StoredDocument> {
  await precheck({ document: { name, bytes } });
  return { name, url, sha256: await putFile(bytes) };
}

/** A large upload is left where it is, for stage 1 to judge. */
async function acceptUpload(userId: string, uploadId: string): Promise<StoredDocument> {
  const { name, sha256 } = await findUpload(userId, uploadId);
  if ((await sizeOfFile(sha256)) <= MAX_PRECHECKED_BYTES)
    await precheck({ document: { name, bytes: await readFile(sha256) } });
  return { name, sha256 };
}

/** Checks and stores the document that the caller has named. */
export async function acceptDocument(
  { openapi, openapiUrl, uploadId }: z.infer<typeof DocumentSource>,
  userId: string,
  signal?: AbortSignal,
): Promise<StoredDocument> {
  if ([openapi, openapiUrl, uploadId].filter(Boolean).length !== 1) {
    throw new AppError(
      "VALIDATION_ERROR",
      "Give exactly one of openapi, openapiUrl and uploadId, and not an empty one.",
      {
        suggestions: ["Pass the document's text as openapi. For a large file, use create_upload."],
      },
    );
  }
  if (openapi) return acceptBytes("openapi", Buffer.from(openapi));
  if (uploadId) return acceptUpload(userId, uploadId);
  const limits = { maxBytes: LARGEST_UPLOAD_BYTES, timeoutMs: FETCH_TIMEOUT_MS, allowHosts: settings().allowHosts };
  const { bytes, url } = await fetchOutbound(openapiUrl ?? "", { ...limits, signal });
  const { pathname, host } = new URL(url);
  return acceptBytes(pathname.split("/").findLast(Boolean) ?? host, bytes, url);
}

export function tokenFileOf(tokens: string | object | undefined): FactoryInput["tokens"] {
  const content = typeof tokens === "object" ? JSON.stringify(tokens) : tokens;
  return content ? { name: "tokens", content } : undefined;
}
