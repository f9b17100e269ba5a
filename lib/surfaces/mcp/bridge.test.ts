import { Client, InMemoryTransport } from "@modelcontextprotocol/client";
import { expect, test } from "vitest";
import { serveOnLoopback } from "@/tests/support/loopback";
import { createBridge } from "./bridge";

test("a server that never answers gives BACKEND_TIMEOUT", async () => {
  const silent = await serveOnLoopback(() => {});
  const [near, far] = InMemoryTransport.createLinkedPair();
  await createBridge({ url: new URL("/mcp", silent.url), fetch, patienceMs: 200 }).connect(far);
  const client = new Client({ name: "desktop", version: "1.0.0" });
  await client.connect(near);
  const { isError, content } = await client.callTool({ name: "list_projects" });
  expect(isError && JSON.parse(content[0].text).error.code).toBe("BACKEND_TIMEOUT");
  await Promise.all([client.close(), silent.close()]);
});

test("while the server is down, the list is still narrowed as the URL asks", async () => {
  const [near, far] = InMemoryTransport.createLinkedPair();
  const url = new URL("http://localhost/mcp?toolsets=projects&readonly=true");
  await createBridge({ url, fetch: () => Promise.reject(new Error("refused")), patienceMs: 10_000 }).connect(far);
  const client = new Client({ name: "desktop", version: "1.0.0" });
  await client.connect(near);
  expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(["list_projects"]);
  await client.close();
});
