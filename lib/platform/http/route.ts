import type { AppError } from "../errors";
import { log, withLogContext } from "../log";
import { measure, secondsSince } from "../metrics";
import { toAppError } from "../operation/failure";
import { settings } from "../settings";
import { requestIdOf } from "./request-id";
import { ROUTE_POLICY, securityHeaders } from "./security-headers";
import { addressedOrigin, checkHostAndOrigin, refuseCrossSiteWrite } from "./trust";

/** The headers that tell a client how to get past a refusal. */
function headersFor(error: AppError, request: Request): Headers {
  const headers = new Headers({ "cache-control": "no-store" });
  if (error.code === "RATE_LIMITED") headers.set("retry-after", String(error.details?.retryAfterSeconds ?? 60));
  if (error.code === "UNAUTHORIZED" || error.code === "INSUFFICIENT_SCOPE") {
    const metadata = `${addressedOrigin(request.headers, settings())}/.well-known/oauth-protected-resource/mcp`;
    const reason = error.code === "UNAUTHORIZED" ? "invalid_token" : "insufficient_scope";
    const problem = request.headers.has("authorization") ? `error="${reason}", ` : "";
    headers.set("www-authenticate", `Bearer ${problem}resource_metadata="${metadata}", scope="read write"`);
  }
  return headers;
}

/** The part of a path before any id, so that a metric has few series whatever a stranger asks for. */
function routeOf(path: string): string {
  const [route] =
    /^\/(?:mcp|oauth|consent|\.well-known|api\/(?:v1|rpc|auth|chat|cancel|intents|ideas|files|previews|uploads|projects|health))\b/.exec(
      path,
    ) ?? [];
  return route ?? "other";
}

interface RouteOptions {
  /** For a route whose specification has its own error body. */
  errorBody?(error: AppError): unknown;
  /** Logs successes at debug level, for a route that machines poll. */
  quiet?: boolean;
  /** Takes the `null` origin of a sandboxed card, for a read that goes by its signature and never by the cookie. */
  forSandboxes?: boolean;
}

/** Wraps every route handler: request id, Host and Origin checks, security headers, the error body, log and metric. */
export function route<Rest extends unknown[]>(
  handle: (request: Request, ...rest: Rest) => Promise<Response>,
  options: RouteOptions = {},
): (request: Request, ...rest: Rest) => Promise<Response> {
  async function respond(request: Request, rest: Rest): Promise<Response> {
    try {
      const isFromSandbox = options.forSandboxes && request.headers.get("origin") === "null";
      checkHostAndOrigin(
        isFromSandbox ? new Headers({ host: request.headers.get("host") ?? "" }) : request.headers,
        settings(),
      );
      refuseCrossSiteWrite(request);
      return await handle(request, ...rest);
    } catch (thrown) {
      const error = toAppError(thrown);
      const body = options.errorBody?.(error) ?? error.toBody();
      return Response.json(body, { status: error.status, headers: headersFor(error, request) });
    }
  }
  return (request, ...rest) => {
    const requestId = requestIdOf(request.headers);
    return withLogContext({ requestId }, async () => {
      const started = performance.now();
      const response = await respond(request, rest);
      const headers = {
        ...securityHeaders(settings()),
        "content-security-policy": ROUTE_POLICY,
        "x-request-id": requestId,
      };
      for (const [name, value] of Object.entries(headers))
        if (!response.headers.has(name)) response.headers.set(name, value);
      // The query is left out: it can hold a signature or a sign-in token.
      const line = { method: request.method, path: new URL(request.url).pathname, status: response.status };
      const level = options.quiet && response.ok ? "debug" : "info";
      log()[level]({ ...line, ms: Math.round(performance.now() - started) }, "Request");
      measure("http.server.request.duration", secondsSince(started), {
        "http.request.method": line.method,
        "http.route": routeOf(line.path),
        "http.response.status_code": line.status,
      });
      return response;
    });
  };
}
