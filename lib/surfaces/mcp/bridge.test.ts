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
