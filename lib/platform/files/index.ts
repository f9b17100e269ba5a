import { unescape } from "node:querystring";
import { onBehalfOf } from "../actor";
import { AppError } from "../errors";
import { sha256 } from "../hash";
import { settings } from "../settings";
import { registerFile, sizeOfFile } from "./registry";
import { signLink, verifyLink } from "./signed-links";
import { fileStore } from "./store";

export { signLink, sizeOfFile, verifyLink };

/** Stores bytes and returns their hash. Call it before the transaction that records the hash, never inside. */
export async function putFile(bytes: Uint8Array): Promise<string> {
  const hash = sha256(bytes);
  await registerFile(hash, bytes.length);
  await fileStore().put(hash, bytes);
  return hash;
}

/** For a file that only a link will refer to. It is charged to nobody, so a user whose storage is full can still export. */
export function putDownload(bytes: Uint8Array): Promise<string> {
  return onBehalfOf(undefined, () => putFile(bytes));
}

export async function readFile(hash: string): Promise<Uint8Array> {
  const bytes = await fileStore().get(hash);
  if (bytes) return bytes;
  throw new AppError("NOT_FOUND", `The file ${hash} is no longer stored.`, {
    suggestions: ["Make or upload it again."],
  });
}

export interface FileLink {
  sha256: string;
  mediaType: string;
  /** What a browser saves it as. */
  name: string;
}

function safeFileName(name: string): string {
  const safe = name.toWellFormed().replace(/[\p{Cc}/\\:*?"<>|%]+/gu, "-");
  return safe.replace(/^\.+/, "") || "file";
}

/** An absolute, expiring URL that opens with no credentials. */
export async function fileUrl(file: FileLink): Promise<string> {
  const name = safeFileName(file.name);
  const signed = await signLink(["file", file.sha256, name, file.mediaType]);
  const query = new URLSearchParams({ type: file.mediaType, ...signed });
  return `${settings().baseUrl}/api/files/${file.sha256}/${encodeURIComponent(name)}?${query}`;
}

/** The file behind a URL that `fileUrl` made. Text that only looks like one has no valid signature, and gives nothing. */
export async function fileOfUrl(text: string): Promise<FileLink | undefined> {
  const url = text.startsWith(`${settings().baseUrl}/api/files/`) ? URL.parse(text) : null;
  if (!url) return undefined;
  const [, , , hash = "", encodedName = ""] = url.pathname.split("/");
  const file = { sha256: hash, name: unescape(encodedName), mediaType: url.searchParams.get("type") ?? "" };
  return verifyLink(["file", hash, file.name, file.mediaType], url.searchParams).then(
    () => file,
    () => undefined,
  );
}

/** A `Content-Disposition` header. */
export function disposition(kind: "inline" | "attachment", name: string): string {
  const encoded = encodeURIComponent(safeFileName(name)).replace(
    /['()]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16)}`,
  );
  return `${kind}; filename*=UTF-8''${encoded}`;
}

/** Answers a request for a URL that `fileUrl` made. */
export async function serveFile(hash: string, name: string, query: URLSearchParams): Promise<Response> {
  const mediaType = query.get("type") ?? "";
  await verifyLink(["file", hash, name, mediaType], query);
  const bytes = await readFile(hash);
  return new Response(bytes as Uint8Array<ArrayBuffer>, {
    headers: {
      "content-type": mediaType,
      "content-length": String(bytes.length),
      "content-disposition": disposition(/^(image|font)\//.test(mediaType) ? "inline" : "attachment", name),
      "content-security-policy": "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:",
      "x-content-type-options": "nosniff",
      "cache-control": "private, max-age=3600, immutable",
      // The dashboard at 127.0.0.1 loads fonts from links that say localhost.
      "access-control-allow-origin": "*",
    },
  });
}
