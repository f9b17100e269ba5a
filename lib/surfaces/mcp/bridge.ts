import { Client, SdkError, SdkErrorCode, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { McpServer, ProtocolError, ProtocolErrorCode, type CallToolResult } from "@modelcontextprotocol/server";
import { AppError, messageOf } from "@/lib/platform/errors";
import { serverInfo, serverOptions } from "./identity";

export interface Upstream {
  url: URL;
  fetch(url: string | URL, init?: RequestInit): Promise<Response>;
  /** How long a call may go with no answer and no progress. */
  patienceMs: number;
}

const FORWARDED = [
  "resources/list",
  "resources/templates/list",
  "resources/read",
  "prompts/list",
  "prompts/get",
] as const;

// Only for when the server cannot be asked, since it loads every operation.
const ownTools = () => import("./tools");

/** A local MCP server that passes each request on. It starts, and says what is wrong, even while the server is down. */
export function createBridge({ url, fetch, patienceMs }: Upstream): McpServer {
  const mcp = new McpServer(serverInfo(), serverOptions);
  let connection: Promise<Client> | undefined;

  async function connect(): Promise<Client> {
    const client = new Client({
      name: mcp.server.getClientVersion()?.name ?? "launchloom-bridge",
      version: serverInfo().version,
    });
    await client.connect(new StreamableHTTPClientTransport(url, { fetch }), { timeout: patienceMs });
    return client;
  }

  async function upstream<T>(send: (client: Client) => Promise<T>): Promise<T> {
    const attempt = (connection ??= connect());
    try {
      return await send(await attempt);
    } catch (cause) {
      await attempt.catch(() => (connection = undefined));
      if (cause instanceof ProtocolError || cause instanceof AppError) throw cause;
      const timedOut = cause instanceof SdkError && cause.code === SdkErrorCode.RequestTimeout;
      const message = timedOut
        ? `gave no answer within ${patienceMs / 1000} seconds`
        : `broke off: ${messageOf(cause)}`;
      throw new AppError(
        timedOut ? "BACKEND_TIMEOUT" : "BACKEND_UNREACHABLE",
        `Launchloom at ${url.origin} ${message}.`,
        {
          suggestions: ["The work may still have been done, so look for its result before you repeat it."],
        },
      );
    }
  }

  mcp.server.setRequestHandler("tools/list", () =>
    upstream((client) => client.request({ method: "tools/list" }, { timeout: patienceMs })).catch(async () => ({
      tools: (await ownTools()).toolsOfferedAt(url.searchParams).map((tool) => tool.definition),
    })),
  );

  mcp.server.setRequestHandler("tools/call", async ({ params: { name, arguments: input } }, { mcpReq }) => {
    const progressToken = mcpReq._meta?.progressToken;
    try {
      return await upstream<CallToolResult>((client) =>
        client.request(
          { method: "tools/call", params: { name, arguments: input } },
          {
            signal: mcpReq.signal,
            timeout: patienceMs,
            resetTimeoutOnProgress: true,
            onprogress(progress) {
              if (progressToken === undefined) return;
              void mcpReq.notify({ method: "notifications/progress", params: { ...progress, progressToken } });
            },
          },
        ),
      );
    } catch (error) {
      if (!(error instanceof AppError)) throw error;
      const tool = (await ownTools()).tools.find(({ meta }) => meta.name === name);
      return {
        isError: true,
        content: [{ type: "text", text: JSON.stringify(tool?.meta.errorBody?.(error) ?? error.toBody()) }],
      };
    }
  });

  for (const method of FORWARDED) {
    mcp.server.setRequestHandler(method, ({ params }) => {
      // The two sides may speak different revisions, and `_meta` belongs to this side's.
      const { _meta, ...rest } = params ?? {};
      return upstream((client) => client.request({ method, params: rest }, { timeout: patienceMs })).catch(
        (error: unknown) => {
          throw error instanceof AppError
            ? new ProtocolError(ProtocolErrorCode.InternalError, error.message, error.toBody())
            : error;
        },
      );
    });
  }
  return mcp;
}
