import { ORPCError } from "@orpc/server";
import { RPCHandler } from "@orpc/server/fetch";
import { route } from "@/lib/platform/http/route";
import type { CallContext } from "@/lib/platform/operation";
import { toAppError } from "@/lib/platform/operation/failure";
import { router } from "@/lib/router";
import { admitCall, noSuchRoute, withJsonBody } from "../admission";

const handler = new RPCHandler<CallContext>(router, {
  interceptors: [
    ({ next }) =>
      next().catch((thrown: unknown) => {
        // oRPC masks every error but its own kind, so the contract's body travels inside one.
        const error = toAppError(thrown);
        throw new ORPCError(error.code, { status: error.status, message: error.message, data: error.toBody() });
      }),
  ],
});

/** The dashboard's own transport. Unlike REST it is not a public interface. */
export const handleRpc = route(async (request) => {
  const { context, body } = await admitCall(request);
  const { response } = await handler.handle(withJsonBody(request, body), { prefix: "/api/rpc", context });
  if (!response) throw noSuchRoute(request);
  return response;
});
