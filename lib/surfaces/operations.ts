import { traverseContractProcedures, type AnyProcedure, type Route } from "@orpc/server";
import type * as z from "zod";
import type { OperationMeta } from "@/lib/platform/operation";
import { router } from "@/lib/router";

export interface Operation {
  path: readonly string[];
  procedure: AnyProcedure;
  meta: OperationMeta;
  route: Route;
  input?: z.ZodType;
  output: z.ZodType;
}

function flatten(): Operation[] {
  const found: Operation[] = [];
  traverseContractProcedures({ router, path: [] }, ({ contract, path }) => {
    const { meta, route, inputSchema: input, outputSchema: output } = contract["~orpc"];
    found.push({ path, procedure: contract as AnyProcedure, meta, route, input, output });
  });
  return found;
}

/** The router as a flat list, in its own order. */
export const operations: readonly Operation[] = flatten();
