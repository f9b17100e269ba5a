import type { CallToolResult, Client } from "@modelcontextprotocol/client";
import type { ToolArguments, ToolOutcome } from "../schemas";
import { describeTool, type ToolInfo } from "../tool-info";

const CARD_TYPE = "text/html;profile=mcp-app";
// Callers keep their own time, by their signal.
const LONGEST_CALL_MS = 3_600_000;

export interface CallOptions {
  projectId: string;
  signal?: AbortSignal;
  onProgress?: (message: string) => void;
}

/** All that chat knows of the rest of the product. */
export interface Toolbox {
  tools: ToolInfo[];
  /** What the server tells any model that connects. */
  instructions: string;
  call(tool: ToolInfo, args: ToolArguments, options: CallOptions): Promise<ToolOutcome>;
}

function outcomeOf(
  { structuredContent, content: [block], isError }: CallToolResult,
  { cardUri }: ToolInfo,
): ToolOutcome {
  if (isError) return { isError, result: JSON.parse(block?.type === "text" ? block.text : "null") };
  return { result: structuredContent, ...(cardUri && { resource: { uri: cardUri, mimeType: CARD_TYPE } }) };
}

export async function openToolbox(client: Client): Promise<Toolbox> {
  const { tools } = await client.listTools();
  return {
    tools: tools.map(describeTool),
    instructions: client.getInstructions() ?? "",
    async call(tool, args, { projectId, signal, onProgress }) {
      // Left to itself, a call that names no project would go to the user's default one, not the conversation's.
      const needsProject = !args.project && tool.parameters.some(({ name }) => name === "project");
      const result = await client.request(
        {
          method: "tools/call",
          params: { name: tool.name, arguments: needsProject ? { ...args, project: projectId } : args },
        },
        { signal, timeout: LONGEST_CALL_MS, onprogress: ({ message }) => message && onProgress?.(message) },
      );
      return outcomeOf(result, tool);
    },
  };
}
