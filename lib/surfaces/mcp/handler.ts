import { createMcpHandler } from "@vercel/mcp-adapter";
import type { AppError } from "@/lib/platform/errors";
import { route } from "@/lib/platform/http/route";
import { settings } from "@/lib/platform/settings";
import { version } from "@/package.json";
import { admitCall, withJsonBody } from "../admission";
import { serveSession } from "./server";
import { tools, type ServedTool } from "./tools";

const PARSE_ERROR = -32_700;

function toolsOfferedAt(query: URLSearchParams): ServedTool[] {
  const toolsets =
    query
      .get("toolsets")
      ?.split(/[\s,]+/)
      .filter(Boolean) ?? [];
  const readOnly = query.get("readonly") === "true";
  return tools.filter(
    ({ meta, operation }) =>
      (toolsets.length === 0 || toolsets.includes(meta.toolset)) && (!readOnly || operation.meta.scope === "read"),
  );
}

/** An unreadable message gets JSON-RPC's own error, with the contract's as its data. */
function errorBody(error: AppError): unknown {
  if (error.code !== "MALFORMED_JSON") return error.toBody();
  return { jsonrpc: "2.0", id: null, error: { code: PARSE_ERROR, message: error.message, data: error.toBody() } };
}

export const handleMcp = route(
  async (request) => {
    const { context, body } = await admitCall(request);
    const session = { context, tools: toolsOfferedAt(new URL(request.url).searchParams) };
    const { MCP_SERVER_NAME, MCP_SERVER_VERSION } = settings();
    const handle = createMcpHandler((server) => serveSession(server, session), {
      serverInfo: { name: MCP_SERVER_NAME, version: MCP_SERVER_VERSION ?? version },
      // Nothing changes while a client is connected, and an idle stream would pin a serverless function.
      capabilities: { tools: { listChanged: false }, resources: { listChanged: false } },
      maxSubscriptions: 0,
      telemetry: false,
    });
    return handle(request.method === "POST" ? withJsonBody(request, body) : request);
  },
  { errorBody },
);
