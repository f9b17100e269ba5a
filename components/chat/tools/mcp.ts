import type { Client } from "@modelcontextprotocol/client";
import { errorFromServer } from "@/components/api/failure";
import { describeTool, type ToolInfo } from "@/lib/chat/core";

const loaded = new Map<string, Promise<unknown>>();

/** Loads a thing once for the page. A failure is forgotten, so that the next call tries again. */
function once<T>(key: string, load: () => Promise<T>): Promise<T> {
  const value =
    loaded.get(key) ??
    load().catch((cause: unknown) => {
      loaded.delete(key);
      throw errorFromServer(undefined, cause);
    });
  loaded.set(key, value);
  return value as Promise<T>;
}

/** The page is an MCP client like any other, signed in by its cookie. */
function connect(): Promise<Client> {
  return once("client", async () => {
    const { Client, StreamableHTTPClientTransport } = await import("@modelcontextprotocol/client");
    const client = new Client({ name: "launchloom-dashboard", version: "1" });
    // The server is stateless and has no stream to offer. Asking for one would only put a 405 in the console.
    const send: typeof fetch = async (url, init) =>
      init?.method === "POST" ? fetch(url, init) : new Response(null, { status: 405 });
    await client.connect(new StreamableHTTPClientTransport(new URL("/mcp", window.location.origin), { fetch: send }));
    return client;
  });
}

export function listTools(): Promise<ToolInfo[]> {
  return once("tools", async () => {
    const { tools } = await (await connect()).listTools();
    return tools.map(describeTool).filter(({ forModel }) => forModel);
  });
}

export function readCard(uri: string): Promise<string> {
  return once(uri, async () => {
    const [content] = (await (await connect()).readResource({ uri })).contents;
    return content && "text" in content ? content.text : "";
  });
}
