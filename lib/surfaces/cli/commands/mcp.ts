import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { settings } from "@/lib/platform/settings";
import { createBridge } from "../../mcp/bridge";
import { fetchFromServer } from "../remote";

const PATIENCE_MS = 30_000;

export function mcp(flags: { toolsets?: string; readOnly?: boolean }): void {
  const url = new URL("/mcp", settings().baseUrl);
  if (flags.toolsets) url.searchParams.set("toolsets", flags.toolsets);
  if (flags.readOnly) url.searchParams.set("readonly", "true");
  serveStdio(() => createBridge({ url, fetch: fetchFromServer, patienceMs: PATIENCE_MS }));
  // A call still under way would otherwise keep this running after its client has gone.
  process.stdin.once("end", () => process.stdout.write("", () => process.exit(0)));
}
