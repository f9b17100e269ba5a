import type { CallContext, Caller } from "@/lib/platform/operation";
import { callerOfPersonalToken } from "./personal-tokens";
import { callerOfCookies } from "./sessions";

/** A request that sends a token is judged by it alone, so a cookie cannot lend a read-only token more rights. */
export async function identifyCaller(headers: Headers): Promise<Caller | undefined> {
  const authorization = headers.get("authorization");
  const token = authorization && /^Bearer +(\S+)$/i.exec(authorization)?.[1];
  return token ? callerOfPersonalToken(token) : callerOfCookies(headers.get("cookie") ?? "");
}

export async function callContextOf(headers: Headers): Promise<CallContext> {
  return { caller: await identifyCaller(headers), idempotencyKey: headers.get("idempotency-key") ?? undefined };
}
