import { AppError } from "@/lib/platform/errors";
import { formatBytes } from "@/lib/platform/text";

export const MAX_DOCUMENT_BYTES = 32 * 1024 ** 2;
/** Reading more than this would hold up the other requests of the web process. */
export const MAX_PRECHECKED_BYTES = 1024 ** 2;
export const MAX_DEPTH = 200;
export const MAX_ALIASED_VALUES = 1_000_000;
export const MAX_FILES = 5000;

export function invalidDocument(message: string, fix: string, details?: Record<string, unknown>): AppError {
  return new AppError("INVALID_OPENAPI", message, { suggestions: [fix], details });
}

export function checkSize(what: string, bytes: number): void {
  if (bytes <= MAX_DOCUMENT_BYTES) return;
  const message = `${what} is ${formatBytes(bytes)}, over the limit of ${formatBytes(MAX_DOCUMENT_BYTES)}.`;
  throw new AppError("PAYLOAD_TOO_LARGE", message, {
    suggestions: ["Remove the examples or the paths that the app does not need, or split the API in two."],
  });
}
