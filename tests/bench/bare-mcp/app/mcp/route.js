import { createMcpHandler } from "mcp-handler";
import * as z from "zod";

// The peer for `npm run bench -- mcp`: one tool, with no sign-in, rate limit or log.
export const POST = createMcpHandler(
  (server) =>
    server.registerTool(
      "calculate",
      { inputSchema: z.object({ operation: z.string(), a: z.number(), b: z.number() }) },
      ({ a, b }) => ({
        content: [{ type: "text", text: `{"result":${a * b}}` }],
        structuredContent: { result: a * b },
      }),
    ),
  { telemetry: false },
);
