import http from "node:http";
import { createFileHandler } from "./files.js";
import { createProxy } from "./proxy.js";

/**
 * The production server: the build in `folder`, and the proxy to the API.
 * @param {string} folder
 * @param {import("./settings.js").Settings} settings
 */
export function createServer(folder, settings) {
  const proxy = createProxy(settings);
  const serveFile = createFileHandler(folder, settings.basePath);
  return http.createServer((request, response) => proxy(request, response, () => serveFile(request, response)));
}
