import { callContextOf } from "@/lib/auth/credentials";
import { sessionIdOf } from "@/lib/auth/sessions";
import type { TurnFailure } from "@/lib/chat/schemas";
import { db } from "@/lib/platform/database";
import { AppError, type ErrorCode } from "@/lib/platform/errors";
import { sha256 } from "@/lib/platform/hash";
import { insufficientScope, type Caller, type Scope } from "@/lib/platform/operation";

// The chat's routes answer with `{error: sentence}`, in the specification's words where it has any.

const DEFAULT_WAIT_SECONDS = 60;
const MESSAGE_REQUIRED = "Message is required";

export const messageRequired = (): AppError => new AppError("VALIDATION_ERROR", MESSAGE_REQUIRED);

async function whyUnknown(headers: Headers): Promise<string> {
  const token = /^Bearer +(\S+)$/i.exec(headers.get("authorization") ?? "")?.[1];
  if (!token) return (await sessionIdOf(headers.get("cookie") ?? "")) ? "Token expired" : "Missing authorization";
  const where = { kind: "AccessToken", hash: sha256(token), expiresAt: { lte: new Date() } };
  return (await db().oauthRecord.count({ where })) > 0 ? "Token expired" : "Invalid token";
}

export async function admit({ headers }: Request, scope: Scope): Promise<Caller> {
  const { caller } = await callContextOf(headers);
  if (!caller) throw new AppError("UNAUTHORIZED", await whyUnknown(headers));
  if (!caller.scopes.includes(scope)) throw insufficientScope();
  return caller;
}

export function errorBody({ code, message, details, suggestions }: AppError): object {
  if (code === "RATE_LIMITED") return { error: "Rate limit exceeded", retryAfter: details?.retryAfterSeconds };
  if (code === "UNAUTHORIZED" || message === MESSAGE_REQUIRED) return { error: message };
  return { error: message, code, suggestions };
}

/** The answer for a turn that failed before it had anything to stream. */
export function failureResponse(failure: TurnFailure, headers: Record<string, string>): Response {
  const { code, message, retryAfter = DEFAULT_WAIT_SECONDS } = failure;
  if (code === "rate_limit") {
    const init = { status: 429, headers: { ...headers, "retry-after": String(retryAfter) } };
    return Response.json({ error: "Rate limit exceeded", retryAfter }, init);
  }
  if (!/^(?:provider|model|context)_/.test(code)) {
    const ours = new AppError(code.toUpperCase() as ErrorCode, message);
    return Response.json(errorBody(ours), { status: ours.status, headers });
  }
  // An outage needs no more words. Anything else is for someone to put right.
  const advice = code === "provider_unavailable" ? {} : { code, message };
  return Response.json({ error: "LLM service unavailable", ...advice }, { status: 502, headers });
}
