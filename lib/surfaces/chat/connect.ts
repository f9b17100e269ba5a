import { Client } from "@modelcontextprotocol/client";
import { InMemoryTransport, McpServer } from "@modelcontextprotocol/server";
import { openToolbox, type Toolbox } from "@/lib/chat";
import type { Caller } from "@/lib/platform/operation";
import { serverInfo, serverOptions } from "../mcp/identity";
import { serveSession } from "../mcp/server";
import { tools } from "../mcp/tools";

/** Our own MCP server, in this process, with the caller's rights. The activity page lists its calls under "Chat". */
export async function connectAs(caller: Caller): Promise<{ toolbox: Toolbox; close(): Promise<void> }> {
  const context = { caller: { ...caller, client: caller.credential === "cookie" ? "Chat" : `Chat, ${caller.client}` } };
  const server = new McpServer(serverInfo(), serverOptions);
  serveSession(server, { context, tools, receivedAt: performance.now(), inProcess: true });
  const client = new Client({ name: "launchloom-chat", version: serverInfo().version });
  const [clientEnd, serverEnd] = InMemoryTransport.createLinkedPair();
  await server.connect(serverEnd);
  await client.connect(clientEnd);
  return { toolbox: await openToolbox(client), close: () => client.close() };
}
