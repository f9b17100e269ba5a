import { SmartCoercionPlugin } from "@orpc/json-schema";
import { OpenAPIHandler } from "@orpc/openapi/fetch";
import { AppError } from "@/lib/platform/errors";
import { route } from "@/lib/platform/http/route";
import type { CallContext } from "@/lib/platform/operation";
import { settings } from "@/lib/platform/settings";
import { router } from "@/lib/router";
import { admitCall, noSuchRoute, withJsonBody } from "../admission";
import { isOverRest, openApiDocument, REST_PREFIX, schemaConverters } from "./openapi";

const handler = new OpenAPIHandler<CallContext & { onFailure(error: unknown): void }>(router, {
  filter: isOverRest,
  plugins: [new SmartCoercionPlugin({ schemaConverters })],
  interceptors: [
    ({ next, context }) =>
      next().catch((error: unknown) => {
        context.onFailure(error);
        throw error;
      }),
  ],
});

/** oRPC reads a write's input from the body alone, which would send `?project=…` to the default project. */
function inputOfWrite(body: unknown, query: URLSearchParams): object {
  if (body !== undefined && (typeof body !== "object" || body === null || Array.isArray(body))) {
    throw new AppError("VALIDATION_ERROR", "The request body must be a JSON object.", {
      suggestions: [`${REST_PREFIX}/openapi.json gives each route's fields.`],
    });
  }
  return { ...Object.fromEntries(query), ...body };
}

export const handleRest = route(async (request) => {
  const url = new URL(request.url);
  if (request.method === "GET" && url.pathname === `${REST_PREFIX}/openapi.json`) {
    return Response.json(await openApiDocument(settings().baseUrl));
  }
  const { context, body } = await admitCall(request);
  const isWrite = request.method !== "GET" && request.method !== "HEAD";
  // oRPC would answer a failure in its own format; `route` answers in the contract's.
  const failures: unknown[] = [];
  const { response } = await handler.handle(
    isWrite ? withJsonBody(request, inputOfWrite(body, url.searchParams)) : request,
    { prefix: REST_PREFIX, context: { ...context, onFailure: (error) => failures.push(error) } },
  );
  if (failures.length > 0) throw failures[0];
  if (!response) throw noSuchRoute(request);
  response.headers.set("cache-control", "no-store");
  return response;
});
