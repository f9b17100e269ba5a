import { callContextOf } from "@/lib/auth/credentials";
import { AppError } from "@/lib/platform/errors";
import { readJsonBody } from "@/lib/platform/http/body";
import { unauthorized, type CallContext, type Caller } from "@/lib/platform/operation";

export interface AdmittedCall {
  context: CallContext & { caller: Caller };
  body: unknown;
}

/** Identifies the caller before reading the body, so that a stranger cannot make us hold megabytes. */
export async function admitCall(request: Request): Promise<AdmittedCall> {
  const { caller, ...rest } = await callContextOf(request.headers);
  if (!caller) throw unauthorized();
  return { context: { ...rest, caller }, body: await readJsonBody(request) };
}

/** The request again for a library to read, with a body that has passed our limits. */
export function withJsonBody(request: Request, body: unknown): Request {
  const headers = new Headers(request.headers);
  for (const name of ["content-length", "content-disposition"]) headers.delete(name);
  headers.set("content-type", "application/json");
  const { method, signal } = request;
  return new Request(request.url, { method, headers, signal, body: body === undefined ? null : JSON.stringify(body) });
}

export function noSuchRoute(request: Request): AppError {
  return new AppError("NOT_FOUND", `There is no route ${request.method} ${new URL(request.url).pathname}.`, {
    suggestions: ["/api/v1/openapi.json lists the routes and their methods."],
  });
}
