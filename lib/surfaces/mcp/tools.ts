import type { CallToolResult, Tool } from "@modelcontextprotocol/server";
import { call } from "@orpc/server";
import * as z from "zod";
import { recordToolCall } from "@/lib/activity";
import { AppError } from "@/lib/platform/errors";
import { TOOLSETS, type CallContext, type Caller, type ToolMeta } from "@/lib/platform/operation";
import { toAppError } from "@/lib/platform/operation/failure";
import { operations, type Operation } from "../operations";
import { cardUri } from "./cards";
import { plainInputSchema } from "./plain-schema";
import { fitResult, markOutsideText, startOf } from "./results";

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
    _meta: { "launchloom/toolset": tool.toolset, ui: tool.card || tool.cardOnly ? ui : undefined },
  };
}

/** Built once: the MCP server itself is made anew for each request. */
export const tools: readonly ServedTool[] = operations.flatMap((operation) => {
  const meta = operation.meta.tool;
  return meta ? [{ definition: define(operation, meta), meta, operation }] : [];
});

/** The tools that a URL's `toolsets` and `readonly` leave. */
export function toolsOfferedAt(query: URLSearchParams): ServedTool[] {
  const toolsets = query.getAll("toolsets").flatMap((list) => list.split(/[\s,]+/).filter(Boolean));
  const unknown = toolsets.find((name) => !TOOLSETS.some((known) => known === name));
  if (unknown) {
    throw new AppError("VALIDATION_ERROR", `There is no toolset "${unknown}".`, {
      suggestions: [`Choose from: ${TOOLSETS.join(", ")}.`],
    });
  }
  // Any spelling but a plain no narrows the list, so that a slip cannot leave writes open.
  const readOnly = !["false", "0"].includes(query.get("readonly") ?? "false");
  return tools.filter(
    ({ meta, operation }) =>
      (toolsets.length === 0 || toolsets.includes(meta.toolset)) && (!readOnly || operation.meta.scope === "read"),
  );
}

const asText = (value: unknown): CallToolResult["content"] => [{ type: "text", text: JSON.stringify(value) }];

export async function callTool(
  { operation, meta }: ServedTool,
  input: unknown,
  context: CallContext & { caller: Caller },
  signal: AbortSignal,
): Promise<CallToolResult> {
  const started = performance.now();
  let projectId: string | undefined;
  let errorCode: string | undefined;
  try {
    const options = {
      context: { ...context, onProject: (id: string) => (projectId = id) },
      signal,
      path: operation.path,
    };
    const output = (await call(operation.procedure, input, options)) as Record<string, unknown>;
    const result = await fitResult(meta.outsideText ? markOutsideText(output) : output, meta.name);
    return { content: asText(result), structuredContent: result };
  } catch (thrown) {
    const error = toAppError(thrown);
    errorCode = error.code;
    // Text only: clients check structured content against the output schema, even beside an error.
    return { isError: true, content: asText(startOf(meta.errorBody?.(error) ?? error.toBody())) };
  } finally {
    const durationMs = Math.round(performance.now() - started);
    await recordToolCall(context.caller, { tool: meta.name, projectId, durationMs, errorCode });
  }
}
