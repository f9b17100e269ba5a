import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import { readFile, signLink, verifyLink } from "@/lib/platform/files";
import { settings } from "@/lib/platform/settings";

/** The sandbox gives the page an opaque origin. A form needs `allow-forms` even to tell its script that it was sent. */
const POLICY = [
  "sandbox allow-scripts allow-forms",
  "default-src 'none'",
  "script-src 'unsafe-inline'",
  "style-src 'unsafe-inline'",
  "img-src data: blob:",
  "font-src data:",
  "connect-src 'none'",
  "form-action 'none'",
  "base-uri 'none'",
].join("; ");

/** An absolute, expiring URL that opens with no credentials. */
export async function previewUrl(sha256: string): Promise<string> {
  return `${settings().baseUrl}/api/previews/${sha256}?${new URLSearchParams(await signLink(["preview", sha256]))}`;
}

/** Answers a request for a URL that `previewUrl` made. */
export async function servePreview(sha256: string, query: URLSearchParams): Promise<Response> {
  await verifyLink(["preview", sha256], query);
  // Next.js drops a route's own Content-Encoding, so the page cannot go out gzipped as it is stored.
  const body = await promisify(gunzip)(await readFile(sha256));
  return new Response(body as Uint8Array<ArrayBuffer>, {
    headers: {
      "content-type": "text/html; charset=utf-8",
      "content-security-policy": POLICY,
      "cache-control": "private, max-age=3600, immutable",
      "referrer-policy": "no-referrer",
    },
  });
}
