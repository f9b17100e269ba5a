import { CLIENT_INFO_META_KEY, INVALID_REQUEST, PARSE_ERROR } from "@modelcontextprotocol/server";
import { createMcpHandler } from "@vercel/mcp-adapter";
import * as z from "zod";
import { recordToolCall } from "@/lib/activity";
import { noteTokenClient } from "@/lib/auth/personal-tokens";
import type { AppError } from "@/lib/platform/errors";
import { route } from "@/lib/platform/http/route";
import { insufficientScope } from "@/lib/platform/operation";
import { admitCall, withJsonBody } from "../admission";
import { requestCancellation } from "./cancellation";
import { serverInfo, serverOptions } from "./identity";
import { serveSession, type McpSession } from "./server";
import { toolsOfferedAt } from "./tools";

const ClientInfo = z.object({ name: z.string() }).optional();
const Message = z.object({
  method: z.string(),
  params: z.object({
    name: z.string().optional(),
    requestId: z.unknown().optional(),
    clientInfo: ClientInfo,
    _meta: z.object({ [CLIENT_INFO_META_KEY]: ClientInfo }).optional(),
  }),
});

/** What a stateless server has to do for a message outside the protocol library. */
async function attendTo(body: unknown, { context: { caller }, tools: offered }: McpSession): Promise<void> {
  const { method, params } = Message.safeParse(body).data ?? {};
  if (method === "notifications/cancelled") return requestCancellation(caller, params?.requestId);
  const client = params?.clientInfo ?? params?._meta?.[CLIENT_INFO_META_KEY];
  if (client && caller.credential === "token" && (method === "initialize" || method === "server/discover")) {
    return noteTokenClient(caller.credentialId, client.name);
  }
  if (method !== "tools/call" || caller.credential !== "oauth" || caller.scopes.includes("write")) return;
  const tool = offered.find(({ meta }) => meta.name === params?.name);
  if (tool?.operation.meta.scope !== "write") return;
  // An HTTP 403, unlike a tool's error, makes an OAuth client ask its user for the wider right.
  const refusal = insufficientScope();
  await recordToolCall(caller, { tool: tool.meta.name, durationMs: 0, errorCode: refusal.code });
  throw refusal;
}

/** An unreadable message gets JSON-RPC's own error, with the contract's as its data. */
function errorBody(error: AppError): unknown {
  if (error.status !== 400) return error.toBody();
  const code = error.code === "MALFORMED_JSON" ? PARSE_ERROR : INVALID_REQUEST;
  const message = [error.message, ...(error.suggestions ?? [])].join(" ");
  return { jsonrpc: "2.0", id: null, error: { code, message, data: error.toBody() } };
}

export const handleMcp = route(
  async (request) => {
    const receivedAt = performance.now();
    const { context, body } = await admitCall(request);
    const session = { context, tools: toolsOfferedAt(new URL(request.url).searchParams), receivedAt };
    await attendTo(body, session);
    const handle = createMcpHandler((server) => serveSession(server, session), {
      ...serverOptions,
      serverInfo: serverInfo(),
      telemetry: false,
    });
    return handle(request.method === "POST" ? withJsonBody(request, body) : request);
  },
  { errorBody },
);
