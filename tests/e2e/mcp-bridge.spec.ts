import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { freePort, LAUNCHER } from "../support/server";
import { REFERENCE } from "../support/whole-path";
import { expect, test } from "./fixtures";

async function bridgeTo(url: string, token: string, options = {}) {
  const client = new Client({ name: "desktop", version: "1.0.0" }, options);
  const env = { LAUNCHLOOM_URL: url, LAUNCHLOOM_TOKEN: token };
  await client.connect(new StdioClientTransport({ command: process.execPath, args: [LAUNCHER, "mcp"], env }));
  return client;
}

const errorOf = ({ isError, content }) => isError && JSON.parse(content[0].text);

for (const mode of ["legacy", { pin: "2026-07-28" }]) {
  test(`the stdio bridge passes on tools, prompts and resources (${mode.pin ?? mode})`, async ({
    api,
    baseURL,
    project,
  }) => {
    const { secret } = await api.account.createToken({ name: "Bridge" });
    const client = await bridgeTo(baseURL, secret, { versionNegotiation: { mode } });
    expect((await client.listTools()).tools.map(({ name }) => name)).toContain("save_uiux_reference");
    const saved = await client.callTool({
      name: "save_uiux_reference",
      arguments: { data: { ...REFERENCE, idea_folder: project.name } },
    });
    expect(saved.structuredContent).toMatchObject({ success: true, session_number: 1 });
    expect((await client.readResource({ uri: `launchloom://brands/${project.id}` })).contents[0].text).toContain(
      "#c2410c",
    );
    expect((await client.listPrompts()).prompts).not.toEqual([]);
    await expect(client.callTool({ name: "nothing" })).rejects.toMatchObject({ code: -32_602 });
    await client.close();
  });
}

test("with the server down it still starts and lists tools, and a call says BACKEND_UNREACHABLE", async () => {
  const url = `http://127.0.0.1:${await freePort()}`;
  const client = await bridgeTo(url, "token");
  expect((await client.listTools()).tools).not.toEqual([]);
  const save = await client.callTool({
    name: "save_uiux_reference",
    arguments: { data: { ...REFERENCE, idea_folder: "A" } },
  });
  expect(errorOf(save)).toMatchObject({
    success: false,
    error: "BACKEND_UNREACHABLE",
    message: expect.stringContaining(url),
  });
  expect(errorOf(await client.callTool({ name: "list_projects" })).error.code).toBe("BACKEND_UNREACHABLE");
  await client.close();
});
