import { randomUUID } from "node:crypto";
import * as z from "zod";
import { AppError } from "@/lib/platform/errors";
import { putFile } from "@/lib/platform/files";
import { fetchOutbound } from "@/lib/platform/outbound";
import { settings } from "@/lib/platform/settings";
import { storableText } from "@/lib/platform/text";
import { findUpload } from "@/lib/projects";
import { LARGEST_UPLOAD_BYTES } from "@/lib/projects/schemas";
import { imageService } from "../../images";
import { noImageService } from "../../jobs/backgrounds";
import type { Call } from "../../jobs/dispatch";
import type { Origin } from "../../store/asset-data";
import { shorten } from "../../store/campaigns";

const FETCH_TIMEOUT_MS = 30_000;

export const Source = z
  .enum(["artwork", "generated"])
  .optional()
  .describe("artwork: drawn from the brand, free. generated: by the image service");
export const Direction = z.string().trim().max(500).optional().describe("What a generated image should show");

interface PictureRequest {
  uploadIds?: string[];
  imageUrls?: string[];
  source?: z.infer<typeof Source>;
  direction?: string;
}

async function download(address: string, signal: AbortSignal | undefined) {
  const { allowHosts } = settings();
  const options = { allowHosts, maxBytes: LARGEST_UPLOAD_BYTES, timeoutMs: FETCH_TIMEOUT_MS, signal };
  const { bytes, url } = await fetchOutbound(address, options);
  // The query is left out of the name, as it may hold a signature.
  const { host, pathname } = new URL(url);
  return { name: shorten(host + pathname, 100), sha256: await putFile(bytes) };
}

/** Where the pictures are to come from. With nothing asked for: the image service if there is one, or else artwork. */
export async function originOf(request: PictureRequest, { context, signal }: Call): Promise<Origin> {
  const { uploadIds = [], imageUrls = [], direction } = request;
  if (uploadIds.length + imageUrls.length > 0) {
    if (request.source || direction) {
      throw new AppError("VALIDATION_ERROR", "Your own pictures are used as they are, with no source or direction.", {
        suggestions: ["Leave out source and direction, or else the uploads and URLs."],
      });
    }
    const files = [];
    for (const id of uploadIds) {
      const { name, sha256 } = await findUpload(context.caller.userId, id);
      files.push({ name: shorten(name, 100), sha256 });
    }
    for (const address of imageUrls) files.push(await download(address, signal));
    return { source: uploadIds.length > 0 ? "upload" : "url", files };
  }

  const source = request.source ?? (direction || imageService() ? "generated" : "artwork");
  if (source === "artwork") return { source, seed: randomUUID() };
  if (!imageService()) throw noImageService();
  return { source, direction: direction ? storableText(direction) : undefined };
}
