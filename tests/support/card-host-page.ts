// Runs in the browser: an MCP Apps host, made of the extension's own bridge. card-host.ts bundles and drives it.
import { AppBridge, PostMessageTransport } from "@modelcontextprotocol/ext-apps/app-bridge";
import type { CallToolResult } from "@modelcontextprotocol/client";

export interface CardShowing {
  html: string;
  input: Record<string, unknown>;
  result: CallToolResult;
  theme: "light" | "dark";
  serverTools: boolean;
}

declare global {
  interface Window {
    showCard(showing: CardShowing): Promise<void>;
    callTool(params: object): Promise<CallToolResult>;
    hear(kind: string, params: object): Promise<Record<string, never>>;
  }
}

window.showCard = async ({ html, input, result, theme, serverTools }) => {
  const frame = document.createElement("iframe");
  frame.title = "Card";
  // The least that a host may grant: no storage, no forms and no pop-ups.
  frame.sandbox.add("allow-scripts");
  frame.style.cssText = "display: block; width: 100%; border: 0";
  document.body.replaceChildren(frame);

  const capabilities = { openLinks: {}, message: {}, updateModelContext: {}, ...(serverTools && { serverTools: {} }) };
  const bridge = new AppBridge(null, { name: "Test host", version: "1" }, capabilities, { hostContext: { theme } });
  bridge.oncalltool = (params) => window.callTool(params);
  bridge.onmessage = (params) => window.hear("message", params);
  bridge.onopenlink = (params) => window.hear("link", params);
  bridge.onupdatemodelcontext = (params) => window.hear("context", params);
  bridge.addEventListener("sizechange", ({ height }) => void (frame.style.height = `${height}px`));
  bridge.addEventListener("initialized", async () => {
    await bridge.sendToolInput({ arguments: input });
    await bridge.sendToolResult(result);
  });
  await bridge.connect(new PostMessageTransport(frame.contentWindow!, frame.contentWindow!));
  frame.srcdoc = html;
};
