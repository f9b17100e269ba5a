import http from "node:http";
import https from "node:https";
import { pipeline } from "node:stream";

/** @import { IncomingHttpHeaders, IncomingMessage, ServerResponse } from "node:http" */

const TIMEOUT_MS = 120_000;
const HOP_BY_HOP = ["connection", "keep-alive", "proxy-authorization", "te", "trailer", "upgrade"];
const NOT_SENT = [...HOP_BY_HOP, "host", "origin", "referer", "cookie", "x-proxy-cookie", "x-proxy-method"];
// WWW-Authenticate would open the browser's own password box. The others speak for the API's origin, not ours.
const NOT_RETURNED = [...HOP_BY_HOP, "transfer-encoding", "www-authenticate", "strict-transport-security", "alt-svc"];
// Every app on a host shares its cookies, so the API's are marked and only those go back to it.
const COOKIE_MARK = "api.";

/** @type {(headers: IncomingHttpHeaders, names: string[]) => IncomingHttpHeaders} */
const without = (headers, names) =>
  Object.fromEntries(Object.entries(headers).filter(([name]) => !names.includes(name)));

/** @type {(response: ServerResponse, status: number, message: string) => void} */
function fail(response, status, message) {
  if (response.headersSent) return void response.destroy();
  response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify({ message }));
}

/** @param {IncomingMessage} request */
function requestHeaders({ headers }) {
  const cookies = (headers.cookie ?? "")
    .split(/;\s*/)
    .filter((cookie) => cookie.startsWith(COOKIE_MARK))
    .map((cookie) => cookie.slice(COOKIE_MARK.length))
    .concat(headers["x-proxy-cookie"] ?? []);
  return { ...without(headers, NOT_SENT), ...(cookies.length > 0 && { cookie: cookies.join("; ") }) };
}

/**
 * Passes `BASE/api/…` on to the API, and the app's sign-in requests to the OAuth endpoints in the settings.
 * @param {import("./settings.js").Settings} settings
 * @returns {(request: IncomingMessage, response: ServerResponse, next: () => void) => void}
 */
export function createProxy({ basePath, apiBaseUrl, signInUrls }) {
  const prefix = `${basePath}/api`;
  const apiRoot = apiBaseUrl && new URL(`${apiBaseUrl}/`).href;

  /** @type {(headers: IncomingHttpHeaders, target: URL) => IncomingHttpHeaders} */
  function responseHeaders(headers, target) {
    const result = without(headers, NOT_RETURNED);
    // Whatever the API serves must not run with the app's origin, where the credentials are.
    result["content-security-policy"] = "sandbox";
    result["x-content-type-options"] = "nosniff";
    result["set-cookie"] = (headers["set-cookie"] ?? []).map((cookie) => {
      const kept = cookie.replace(/;\s*(domain|path|samesite)=[^;]*/gi, "");
      return `${COOKIE_MARK}${kept}; Path=${prefix}; SameSite=Strict`;
    });
    if (headers.location && URL.canParse(headers.location, target.href)) {
      const { href } = new URL(headers.location, target);
      result.location = apiRoot && href.startsWith(apiRoot) ? `${prefix}/${href.slice(apiRoot.length)}` : href;
    }
    return result;
  }

  /** @type {(request: IncomingMessage, response: ServerResponse, target: URL) => void} */
  function forward(request, response, target) {
    // Browsers cannot send a GET with a body, or a TRACE, so the app names those in a header.
    const named = String(request.headers["x-proxy-method"]);
    const method = named === "GET" || named === "TRACE" ? named : request.method;
    const options = { method, headers: requestHeaders(request), timeout: TIMEOUT_MS };
    const upstream = (target.protocol === "https:" ? https : http).request(target, options, (answer) => {
      response.writeHead(answer.statusCode ?? 502, responseHeaders(answer.headers, target));
      pipeline(answer, response, () => {});
    });
    upstream.on("timeout", () => upstream.destroy(new Error("no answer in time")));
    upstream.on("error", (/** @type {NodeJS.ErrnoException} */ error) => {
      const cause = error.code ?? error.message;
      fail(response, 502, `${target.origin} cannot be reached (${cause}). Start the API, or correct API_BASE_URL.`);
    });
    response.on("close", () => response.writableFinished || upstream.destroy());
    request.pipe(upstream);
  }

  /** @type {(request: IncomingMessage, response: ServerResponse, query: URLSearchParams) => void} */
  function relaySignIn(request, response, query) {
    const url = query.get("url") ?? "";
    if (!signInUrls.includes(url) || !URL.canParse(url, apiRoot || undefined)) {
      return fail(response, 400, "This sign-in address is not in server/defaults.json, or API_BASE_URL is not set.");
    }
    const target = new URL(url, apiRoot || undefined);
    if (request.method === "POST") return forward(request, response, target);
    for (const [name, value] of query) if (name !== "url") target.searchParams.set(name, value);
    response.writeHead(302, { location: target.href }).end();
  }

  return (request, response, next) => {
    const url = request.url ?? "/";
    const relay = `${basePath}/oauth-callback/relay?`;
    if (url.startsWith(relay)) return relaySignIn(request, response, new URLSearchParams(url.slice(relay.length)));
    if (!url.startsWith(`${prefix}/`)) return next();
    if (!apiRoot) return fail(response, 502, "The API's address is not known. Set API_BASE_URL and start again.");
    const target = new URL(apiRoot + url.slice(prefix.length + 1));
    if (!target.href.startsWith(apiRoot)) return fail(response, 400, "This path leads outside the API.");
    forward(request, response, target);
  };
}
