import { createORPCClient, ORPCError } from "@orpc/client";
import { RPCLink } from "@orpc/client/fetch";
import type { InferRouterInputs, InferRouterOutputs, RouterClient } from "@orpc/server";
import type { Router } from "@/lib/router";
import { errorFromServer } from "./failure";

export type Inputs = InferRouterInputs<Router>;
export type Outputs = InferRouterOutputs<Router>;

function rethrow(error: unknown): never {
  if (error instanceof Error && error.name === "AbortError") throw error;
  const data = error instanceof ORPCError ? error.data : undefined;
  // A refusal made before the operation began is not in oRPC's format, and arrives as the whole response.
  throw errorFromServer(data?.body ?? data, error);
}

const link = new RPCLink({
  url: () => `${window.location.origin}/api/rpc`,
  interceptors: [({ next }) => next().catch(rethrow)],
});

/** Operations for client components. A failure is thrown as an `AppError`. */
export const api: RouterClient<Router> = createORPCClient(link);
