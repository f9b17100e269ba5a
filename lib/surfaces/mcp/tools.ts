import type { CallToolResult, Tool } from "@modelcontextprotocol/server";
import { call } from "@orpc/server";
import * as z from "zod";
import { log } from "@/lib/platform/log";
import type { CallContext, ToolMeta } from "@/lib/platform/operation";
import { toAppError } from "@/lib/platform/operation/failure";
import { operations, type Operation } from "../operations";
import { cardUri } from "./cards";
import { plainInputSchema } from "./plain-schema";

export interface ServedTool {
  definition: Tool;
  meta: ToolMeta;
  operation: Operation;
}

function define({ meta: { scope }, route, input, output }: Operation, tool: ToolMeta): Tool {
  const ui = { resourceUri: tool.card && cardUri(tool.card), visibility: tool.cardOnly ? ["app"] : undefined };
  return {
    name: tool.name,
    title: route.summary,
    description: route.description,
    inputSchema: plainInputSchema(input) as Tool["inputSchema"],
    outputSchema: z.toJSONSchema(output, {
      // Results may gain fields, and a client that holds an older schema must not reject them.
      override: ({ jsonSchema }) => {
        if (jsonSchema.additionalProperties === false) delete jsonSchema.additionalProperties;
      },
    }),
    annotations: {
      readOnlyHint: scope === "read",
      destructiveHint: tool.destructive ?? false,
      idempotentHint: tool.idempotent ?? scope === "read",
      openWorldHint: tool.openWorld ?? false,
    },
    _meta: tool.card || tool.cardOnly ? { ui } : undefined,
  };
}

/** Built once: the MCP server itself is made anew for each request. */
export const tools: readonly ServedTool[] = operations.flatMap((operation) => {
  const meta = operation.meta.tool;
  return meta ? [{ definition: define(operation, meta), meta, operation }] : [];
});

const asText = (value: unknown): CallToolResult["content"] => [{ type: "text", text: JSON.stringify(value) }];

export async function callTool(
  { operation, meta }: ServedTool,
  input: unknown,
  context: CallContext,
  signal: AbortSignal,
): Promise<CallToolResult> {
  const started = performance.now();
  const record = (outcome: string) =>
    log().info({ tool: meta.name, outcome, ms: Math.round(performance.now() - started) }, "Tool call");
  try {
    const result = await call(operation.procedure, input, { context, signal, path: operation.path });
    record("ok");
    return { content: asText(result), structuredContent: result };
  } catch (thrown) {
    const error = toAppError(thrown);
    record(error.code);
    // Text only: clients check structured content against the output schema, even beside an error.
    return { isError: true, content: asText(meta.errorBody?.(error) ?? error.toBody()) };
  }
}
