import { Client, StreamableHTTPClientTransport, type FetchLike } from "@modelcontextprotocol/client";

/** A real MCP client with a personal token. `tool` gives a call's result, and throws its error. */
export async function connectMcp(url: string, token: string, fetch?: FetchLike) {
  const client = new Client({ name: "launchloom-tests", version: "1.0.0" });
  const requestInit = { headers: { authorization: `Bearer ${token}` } };
  await client.connect(new StreamableHTTPClientTransport(new URL(url), { requestInit, fetch }));
  // Having listed the tools, the client checks each result against its output schema.
  await client.listTools();
  async function attempt(name: string, input: object = {}, options?: Parameters<Client["callTool"]>[1]) {
    const result = await client.callTool({ name, arguments: { ...input } }, options);
    const text = result.content[0].type === "text" ? result.content[0].text : "";
    return { isError: result.isError === true, body: JSON.parse(text), structured: result.structuredContent };
  }
  async function tool(...args: Parameters<typeof attempt>) {
    const { isError, body, structured } = await attempt(...args);
    if (isError) throw new Error(`${args[0]} failed: ${JSON.stringify(body)}`);
    return structured as typeof body;
  }
  return { client, attempt, tool };
}

export type Mcp = Awaited<ReturnType<typeof connectMcp>>;
