import { buffer } from "node:stream/consumers";
import { Client } from "@modelcontextprotocol/client";
import { Command } from "commander";
import sharp from "sharp";
import { beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { serveFile } from "@/lib/platform/files";
import { registerCommands } from "@/lib/surfaces/cli/program";
import { fetchFromServer } from "@/lib/surfaces/cli/remote";
import { handleMcp } from "@/lib/surfaces/mcp/handler";
import { handleRest } from "@/lib/surfaces/rest/handler";
import { serveOnLoopback } from "../support/loopback";
import { ORCHARD } from "../support/openapi";
import { workspace } from "../support/output-folder";
import { requestTo } from "../support/surfaces";
import { changeSettings, failureOf, newUser, type TestUser } from "../support/users";

function answer(request: Request): Promise<Response> {
  const { pathname, searchParams } = new URL(request.url);
  const [, hash, name] = /^\/api\/files\/(\w+)\/(.+)$/.exec(pathname) ?? [];
  if (hash) return serveFile(hash, decodeURIComponent(name), searchParams);
  return pathname === "/mcp" ? handleMcp(request) : handleRest(request);
}

let user: TestUser;
beforeAll(async () => {
  const server = await serveOnLoopback(async (incoming, outgoing) => {
    const { method, url, headers } = incoming;
    const body = method === "GET" ? undefined : await buffer(incoming);
    if (body?.includes("Never answered")) return;
    const response = await answer(requestTo(url, { method, headers: headers as HeadersInit, body }));
    outgoing.writeHead(response.status, Object.fromEntries(response.headers)).end(await response.bytes());
  });
  user = await newUser();
  changeSettings({ LAUNCHLOOM_URL: server.url, LAUNCHLOOM_TOKEN: await user.token() });
  return () => server.close();
});

async function launchloom(...args: string[]): Promise<void> {
  const program = new Command().exitOverride();
  registerCommands(program);
  await program.parseAsync(args, { from: "user" });
}

test("call reads its input from @file, however that was saved", async () => {
  const { write, at, printed } = workspace();
  write("input.json", Buffer.from('\uFEFF{\r\n"name": "Frühling"\r\n}', "utf16le"));
  await launchloom("call", "create_project", `@${at("input.json")}`);
  expect(JSON.parse(printed.text).name).toBe("Frühling");
  expect((await failureOf(launchloom("call", "create_project", `@${at("none.json")}`))).code).toBe("INVALID_FILE");
});

test("call stops waiting after 15 minutes", async () => {
  const { callTool } = Client.prototype;
  const hurried = vi.spyOn(Client.prototype, "callTool").mockImplementation(function (this: Client, call, options) {
    return callTool.call(this, call, { ...options, timeout: 50 });
  });
  onTestFinished(() => hurried.mockRestore());
  await expect(launchloom("call", "create_project", '{"name": "Never answered"}')).rejects.toThrow(/timed out/i);
  expect(hurried.mock.calls[0][1].timeout).toBe(15 * 60_000);
});

test("a refusal from /mcp keeps its cause, and is not taken for an absent server", async () => {
  const refusal = await failureOf(fetchFromServer("/mcp?toolsets=ads", { method: "POST", body: "{}" }));
  expect(refusal).toMatchObject({ code: "VALIDATION_ERROR", message: 'There is no toolset "ads".' });
});

test("generate takes a project's brand and logo from the server, and its names from the flags", async () => {
  const logo = await sharp({ create: { width: 64, height: 64, channels: 3, background: "#0e7490" } })
    .png()
    .toBuffer();
  await user.api.brand.update({ colors: { primary: "#0e7490" } });
  await user.api.brand.setLogo({ uploadId: await user.upload("logo.png", logo) });
  const { write, at, read, contents } = workspace();
  write("api.json", JSON.stringify(ORCHARD));
  const flags = ["--name", "Grove", "--package-name", "grove-admin", "--base-route", "/back-office"];
  await launchloom("generate", at("api.json"), "--out", at("out"), "--project", "My project", ...flags);
  expect(process.exitCode).toBe(0);
  expect(read("out/tailwind.config.js")).toContain("#0e7490");
  expect(Object.keys(contents("out/react")).join()).toMatch(/logo\.png/);
  expect(JSON.parse(read("out/react/package.json")).name).toBe("grove-admin");
  expect(read("out/react/index.html")).toContain("<title>Grove");
  expect(read("out/react/server/defaults.json")).toContain("/back-office");
});
