import { os } from "@orpc/server";
import { onBehalfOf } from "../actor";
import { AppError } from "../errors";
import type { CallContext, Caller, OperationMeta } from "./context";
import { toAppError } from "./failure";
import { runOnce } from "./idempotency";

export * from "./context";

const base = os.$context<CallContext>().$meta<OperationMeta>({ scope: "write" });

export function unauthorized(): AppError {
  return new AppError("UNAUTHORIZED", "This call has no valid credentials: they are missing, expired or revoked.", {
    suggestions: ["Send `Authorization: Bearer TOKEN` with a personal token from the dashboard, or sign in."],
  });
}

export function insufficientScope(): AppError {
  return new AppError("INSUFFICIENT_SCOPE", "This token is read-only, and this call writes.", {
    suggestions: ["Use a token that may write, or connect again and allow changes."],
  });
}

const mapErrors = base.middleware(async ({ next }) => {
  try {
    return await next();
  } catch (error) {
    throw toAppError(error);
  }
});

const requireCaller = base.middleware(({ context: { caller }, procedure, next }) => {
  const { scope, browserOnly } = procedure["~orpc"].meta;
  if (!caller) throw unauthorized();
  if (browserOnly && caller.credential !== "cookie") {
    throw new AppError("FORBIDDEN", "Only a signed-in browser may do this, never a token.", {
      suggestions: ["Open the dashboard and do it there."],
    });
  }
  if (!caller.scopes.includes(scope)) throw insufficientScope();
  return onBehalfOf(caller.userId, () => next({ context: { caller } }));
});

/** Goes after the access checks, so that a stored result is never replayed to someone who has lost access. */
export const honourIdempotencyKey = base
  .$context<CallContext & { caller: Caller }>()
  .middleware(async ({ context, procedure, next }, input, output) => {
    const { meta, route } = procedure["~orpc"];
    // A browser-only result can hold a secret, which must not be stored.
    if (!context.idempotencyKey || meta.scope === "read" || meta.browserOnly) return next();
    const call = {
      userId: context.caller.userId,
      key: context.idempotencyKey,
      request: [route.method, route.path, input],
    };
    return output(await runOnce(call, async () => (await next()).output));
  });

/** The checks that every operation begins with. Domains start from `userOperation` or `projectOperation`. */
export function signedInOperation(meta: OperationMeta) {
  return base.meta(meta).use(mapErrors).use(requireCaller);
}

/** An operation on the caller's own things, outside any one project. */
export function userOperation(meta: Pick<OperationMeta, "scope" | "browserOnly" | "tool">) {
  return signedInOperation(meta).use(honourIdempotencyKey);
}
