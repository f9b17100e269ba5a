import { ProtocolError, ProtocolErrorCode, ResourceNotFoundError, type McpServer } from "@modelcontextprotocol/server";
import { createRouterClient } from "@orpc/server";
import { AppError } from "@/lib/platform/errors";
import type { CallContext, Caller } from "@/lib/platform/operation";
import { toAppError } from "@/lib/platform/operation/failure";
import { router } from "@/lib/router";
import { cancellable } from "./cancellation";
import { readCard } from "./cards";
import { withProgress } from "./progress";
import { getPrompt, listPrompts } from "./prompts";
import { listResources, readResource, resourceTemplates } from "./resources";
import { callTool, type ServedTool } from "./tools";

/** Who is calling, and which tools their URL offers. */
export interface McpSession {
  context: CallContext & { caller: Caller };
  tools: readonly ServedTool[];
  receivedAt: number;
  /** The client is in this process, so its cancellations arrive on the connection that made the call. */
  inProcess?: boolean;
}

/** Outside a tool call, a failure has to be a JSON-RPC error. */
function asProtocolError(thrown: unknown): never {
  const error = toAppError(thrown);
  const code = error.status < 500 ? ProtocolErrorCode.InvalidParams : ProtocolErrorCode.InternalError;
  throw new ProtocolError(code, error.message, error.toBody());
}

// The low-level handlers, since `registerTool` would validate input itself and answer in its own words.
function serveTools({ server }: McpServer, { context, tools, receivedAt, inProcess }: McpSession): void {
  server.setRequestHandler("tools/list", () => {
    // A read-only personal token can never gain the right to write, where an OAuth client can ask for it.
    const mayWrite = context.caller.scopes.includes("write") || context.caller.credential === "oauth";
    return {
      tools: tools.filter((tool) => mayWrite || tool.operation.meta.scope === "read").map((tool) => tool.definition),
    };
  });
  server.setRequestHandler("tools/call", ({ params }, request) => {
    const tool = tools.find(({ meta }) => meta.name === params.name);
    if (!tool) {
      const offered = tools.map(({ meta }) => meta.name).join(", ");
      throw new ProtocolError(ProtocolErrorCode.InvalidParams, `There is no tool "${params.name}". Use: ${offered}.`);
    }
    const { id: requestId, envelope, signal } = request.mcpReq;
    const running = {
      caller: context.caller,
      requestId,
      receivedAt,
      stream: envelope || inProcess ? signal : undefined,
    };
    return cancellable(running, (cancelled) =>
      withProgress(request, (onProgress) =>
        callTool(tool, params.arguments ?? {}, { ...context, onProgress }, cancelled),
      ),
    );
  });
}

function serveResources({ server }: McpServer, { context }: McpSession): void {
  const api = () => createRouterClient(router, { context });
  server.setRequestHandler("resources/list", ({ params }) =>
    listResources(api(), params?.cursor).catch(asProtocolError),
  );
  server.setRequestHandler("resources/templates/list", () => ({ resourceTemplates }));
  server.setRequestHandler("resources/read", async ({ params: { uri } }) => {
    const content = await (uri.startsWith("ui:") ? readCard(uri) : readResource(api(), uri)).catch((error: unknown) =>
      error instanceof AppError && error.status === 404 ? undefined : asProtocolError(error),
    );
    if (!content) throw new ResourceNotFoundError(uri);
    return { contents: [content] };
  });
}

export function serveSession(mcp: McpServer, session: McpSession): void {
  serveTools(mcp, session);
  serveResources(mcp, session);
  const toolsets = session.tools.flatMap(({ meta, operation }) =>
    operation.meta.scope === "write" ? meta.toolset : [],
  );
  mcp.server.setRequestHandler("prompts/list", () => ({ prompts: listPrompts(toolsets) }));
  mcp.server.setRequestHandler("prompts/get", ({ params }) => getPrompt(toolsets, params.name, params.arguments));
}
