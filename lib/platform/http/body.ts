import { AppError } from "../errors";
import { decodeText, formatBytes, parseJson } from "../text";

/** Room for a 32 MB document once it is escaped inside JSON. */
export const LARGEST_BODY_BYTES = 40 * 1024 * 1024;
const DEEPEST_JSON = 200;

function tooLarge(maxBytes: number): AppError {
  return new AppError("PAYLOAD_TOO_LARGE", `The request body is larger than the limit of ${formatBytes(maxBytes)}.`, {
    details: { maxBytes },
    suggestions: ["Send less at once: leave out or shrink the largest parts."],
  });
}

/** Stops keeping bytes at the limit, whatever the request says of its own length. */
export async function readBody(request: Request, maxBytes: number): Promise<Buffer> {
  if (Number(request.headers.get("content-length")) > maxBytes) throw tooLarge(maxBytes);
  const chunks: Uint8Array[] = [];
  let size = 0;
  // Cancelling would close the connection before the client could read the refusal.
  for await (const chunk of request.body?.values({ preventCancel: true }) ?? []) {
    size += chunk.length;
    if (size > maxBytes) throw tooLarge(maxBytes);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function isDeeperThan(value: unknown, levels: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return levels === 0 || Object.values(value).some((child) => isDeeperThan(child, levels - 1));
}

/** The body as JSON, whatever type it claims; nothing when it is empty. */
export async function readJsonBody(request: Request, maxBytes = LARGEST_BODY_BYTES): Promise<unknown> {
  const bytes = await readBody(request, maxBytes);
  if (bytes.length === 0) return undefined;
  const value = parseJson(decodeText(bytes), "The request body");
  if (isDeeperThan(value, DEEPEST_JSON)) {
    throw new AppError("VALIDATION_ERROR", `The request body is nested more than ${DEEPEST_JSON} levels deep.`, {
      suggestions: ["Flatten it."],
    });
  }
  return value;
}
