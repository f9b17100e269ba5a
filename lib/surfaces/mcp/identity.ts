import type { Implementation, ServerOptions } from "@modelcontextprotocol/server";
import { settings } from "@/lib/platform/settings";
import { version } from "@/package.json";
import { INSTRUCTIONS } from "./prompts";

export function serverInfo(): Implementation {
  const { MCP_SERVER_NAME, MCP_SERVER_VERSION } = settings();
  return { name: MCP_SERVER_NAME, version: MCP_SERVER_VERSION ?? version };
}

// No list announces changes, so a stream that asks for them ends at once rather than pinning a serverless function.
const fixed = { listChanged: false };

export const serverOptions: ServerOptions = {
  instructions: INSTRUCTIONS,
  capabilities: { tools: fixed, resources: fixed, prompts: fixed, logging: {} },
};
