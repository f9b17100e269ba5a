import type { AppError } from "../errors";
import { log, withLogContext } from "../log";
import { toAppError } from "../operation/failure";
import { settings } from "../settings";
import { requestIdOf } from "./request-id";
import { checkHostAndOrigin } from "./trust";

export function errorResponse(error: AppError, body: unknown = error.toBody()): Response {
  const headers = new Headers({ "cache-control": "no-store" });
  if (error.code === "UNAUTHORIZED") headers.set("www-authenticate", 'Bearer realm="Launchloom"');
  if (error.code === "INSUFFICIENT_SCOPE") {
    headers.set("www-authenticate", 'Bearer error="insufficient_scope", scope="write"');
  }
  return Response.json(body, { status: error.status, headers });
}

interface RouteOptions {
  /** For a route whose specification has its own error body. */
  errorBody?(error: AppError): unknown;
  /** Logs successes at debug level, for a route that machines poll. */
  quiet?: boolean;
}

/** Wraps every route handler: request id, Host and Origin checks, the error body, and one log line. */
export function route<Rest extends unknown[]>(
  handle: (request: Request, ...rest: Rest) => Promise<Response>,
  options: RouteOptions = {},
): (request: Request, ...rest: Rest) => Promise<Response> {
  async function respond(request: Request, rest: Rest): Promise<Response> {
    try {
      checkHostAndOrigin(request.headers, settings());
      return await handle(request, ...rest);
    } catch (thrown) {
      const error = toAppError(thrown);
      return errorResponse(error, options.errorBody?.(error));
    }
  }
  return (request, ...rest) => {
    const requestId = requestIdOf(request.headers);
    return withLogContext({ requestId }, async () => {
      const started = performance.now();
      const response = await respond(request, rest);
      response.headers.set("x-request-id", requestId);
      // The query is left out: it can hold a signature or a sign-in token.
      const line = { method: request.method, path: new URL(request.url).pathname, status: response.status };
      const level = options.quiet && response.ok ? "debug" : "info";
      log()[level]({ ...line, ms: Math.round(performance.now() - started) }, "Request");
      return response;
    });
  };
}
