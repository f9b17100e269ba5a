import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";

/** @import { IncomingMessage, ServerResponse } from "node:http" */

const MEDIA_TYPES = new Map([
  [".html", "text/html; charset=utf-8"],
  [".js", "text/javascript; charset=utf-8"],
  [".css", "text/css; charset=utf-8"],
  [".txt", "text/plain; charset=utf-8"],
  [".json", "application/json"],
  [".svg", "image/svg+xml"],
  [".png", "image/png"],
  [".jpg", "image/jpeg"],
  [".gif", "image/gif"],
  [".webp", "image/webp"],
  [".avif", "image/avif"],
  [".ico", "image/x-icon"],
  [".woff2", "font/woff2"],
]);

/**
 * Serves a build from memory. Only files that were in `folder` at the start can be asked for, and any other
 * path gets index.html, whose router knows what to do with it.
 * @param {string} folder
 * @param {string} basePath
 * @returns {(request: IncomingMessage, response: ServerResponse) => void}
 */
export function createFileHandler(folder, basePath) {
  /** @type {Map<string, { type: string, body: Buffer, zipped?: Buffer }>} */
  const files = new Map();
  for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const file = path.join(entry.parentPath, entry.name);
    const url = encodeURI(`${basePath}/${path.relative(folder, file).replaceAll(path.sep, "/")}`);
    files.set(url, {
      type: MEDIA_TYPES.get(path.extname(file)) ?? "application/octet-stream",
      body: readFileSync(file),
    });
  }

  return (request, response) => {
    const [url = "/"] = (request.url ?? "/").split("?");
    if (request.method !== "GET" && request.method !== "HEAD") {
      return void response.writeHead(405, { allow: "GET, HEAD" }).end();
    }
    if (!url.startsWith(`${basePath}/`)) return void response.writeHead(302, { location: `${basePath}/` }).end();
    const isAsset = url.startsWith(`${basePath}/assets/`);
    const file = files.get(url) ?? (isAsset ? undefined : files.get(`${basePath}/index.html`));
    if (!file) return void response.writeHead(404).end();
    const zip = /text|json|svg/.test(file.type) && /\bgzip\b/.test(String(request.headers["accept-encoding"]));
    response.writeHead(200, {
      "content-type": file.type,
      // An asset's name holds a hash of its content.
      "cache-control": isAsset ? "public, max-age=31536000, immutable" : "no-cache",
      "x-content-type-options": "nosniff",
      "x-frame-options": "SAMEORIGIN",
      vary: "accept-encoding",
      ...(zip && { "content-encoding": "gzip" }),
    });
    response.end(zip ? (file.zipped ??= gzipSync(file.body)) : file.body);
  };
}
