import path from "node:path";
import type { CallToolRequest, CallToolResult } from "@modelcontextprotocol/client";
import type { Page } from "@playwright/test";
import { build } from "esbuild";
import type { CardShowing } from "./card-host-page";
import { serveOnLoopback } from "./loopback";
import type { Mcp } from "./mcp";

interface ShowOptions extends Partial<Pick<CardShowing, "theme" | "serverTools">> {
  /** Stands for a host that passes a result on in its own way. */
  alter?: (result: CallToolResult) => CallToolResult;
}

/** Turns a page into a chat host on an origin of its own, which shows cards under the policy that they ask for. */
export async function openCardHost(page: Page, { client }: Mcp) {
  const entry = path.join(import.meta.dirname, "card-host-page.ts");
  const { outputFiles } = await build({ entryPoints: [entry], bundle: true, write: false });
  const server = await serveOnLoopback((_, response) =>
    response.setHeader("content-type", "text/html").end('<!doctype html><title>Host</title><body style="margin: 0">'),
  );
  const heard: string[] = [];
  const problems: string[] = [];
  page.on("pageerror", ({ message }) => problems.push(message));
  page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
  await page.exposeFunction("callTool", (params: CallToolRequest["params"]) => client.callTool(params));
  await page.exposeFunction(
    "hear",
    (kind: string, params: object) => (heard.push(`${kind} ${JSON.stringify(params)}`), {}),
  );
  await page.goto(server.url);
  await page.addScriptTag({ content: outputFiles[0].text });

  /** Calls a tool as a model would, and shows the result in the tool's card. */
  async function show(name: string, input: Record<string, unknown>, options: ShowOptions = {}) {
    const { theme = "light", serverTools = true, alter = (result) => result } = options;
    const { tools } = await client.listTools();
    const { resourceUri: uri } = tools.find((tool) => tool.name === name)!._meta!.ui as { resourceUri: string };
    const [resource] = (await client.readResource({ uri })).contents;
    const { csp } = resource._meta!.ui as { csp: { resourceDomains: string[] } };
    const policy = `default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data: ${csp.resourceDomains.join(" ")}`;
    const text = "text" in resource ? resource.text : "";
    const html = text.replace("<head>", `<head><meta http-equiv="Content-Security-Policy" content="${policy}">`);
    const result = alter(await client.callTool({ name, arguments: input }));
    await page.evaluate((showing) => window.showCard(showing as CardShowing), {
      html,
      input,
      result,
      theme,
      serverTools,
    } as object);
  }

  return { show, card: page.frameLocator("iframe"), heard, problems, close: server.close };
}
