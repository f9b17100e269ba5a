import {
  ProtocolError,
  ProtocolErrorCode,
  ResourceNotFoundError,
  type McpServer,
  type ServerContext,
} from "@modelcontextprotocol/server";
import type { CallContext, Progress } from "@/lib/platform/operation";
import { cardResources, readCard } from "./cards";
import { callTool, type ServedTool } from "./tools";

/** Who is calling, and which tools their URL offers. */
export interface McpSession {
  context: CallContext;
  tools: readonly ServedTool[];
}

function progressReporter({ mcpReq }: ServerContext): CallContext["onProgress"] {
  const progressToken = mcpReq._meta?.progressToken;
  if (progressToken === undefined) return undefined;
  let reported = -1;
  return ({ done, total, message }: Progress) => {
    // The protocol wants progress to rise with every notification.
    if (done <= reported) return;
    reported = done;
    const params = { progressToken, progress: done, total, message };
    // A client that has gone cannot be told, and the call's result does not depend on it.
    mcpReq.notify({ method: "notifications/progress", params }).catch(() => {});
  };
}

/** Uses the low-level handlers, since `registerTool` would validate input itself and answer in its own words. */
export function serveSession({ server }: McpServer, { context, tools }: McpSession): void {
  server.setRequestHandler("tools/list", () => ({ tools: tools.map((tool) => tool.definition) }));
  server.setRequestHandler("tools/call", ({ params }, request) => {
    const tool = tools.find(({ meta }) => meta.name === params.name);
    if (!tool) {
      const offered = tools.map(({ meta }) => meta.name).join(", ");
      throw new ProtocolError(ProtocolErrorCode.InvalidParams, `There is no tool "${params.name}". Use: ${offered}.`);
    }
    const onProgress = progressReporter(request);
    return callTool(tool, params.arguments ?? {}, { ...context, onProgress }, request.mcpReq.signal);
  });
  server.setRequestHandler("resources/list", () => ({ resources: cardResources }));
  server.setRequestHandler("resources/read", async ({ params: { uri } }) => {
    const card = await readCard(uri);
    if (!card) throw new ResourceNotFoundError(uri);
    return { contents: [card] };
  });
}
