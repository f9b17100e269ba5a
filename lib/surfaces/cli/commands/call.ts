import { Client, ProtocolError, ProtocolErrorCode, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { AppError } from "@/lib/platform/errors";
import { settings } from "@/lib/platform/settings";
import { decodeText, parseJson } from "@/lib/platform/text";
import { version } from "@/package.json";
import { readInputFile } from "../read-input";
import { fetchFromServer } from "../remote";
import { EXIT_FAILED, printProgress, printResult } from "../report";

const LONGEST_CALL_MS = 15 * 60_000;

function readArguments(json = "{}"): Record<string, unknown> {
  const file = json.startsWith("@") ? json.slice(1) : undefined;
  const input = file === undefined ? parseJson(json, "The input") : parseJson(decodeText(readInputFile(file)), file);
  if (typeof input === "object" && input !== null && !Array.isArray(input)) return { ...input };
  throw new AppError("VALIDATION_ERROR", "The input must be a JSON object.", {
    suggestions: [`Write it like '{"name": "Spring launch"}'.`],
  });
}

/** Prints the tool's result, or its error, as JSON. */
export async function call(name: string, json: string | undefined): Promise<void> {
  const input = readArguments(json);
  const client = new Client({ name: "launchloom-cli", version });
  try {
    await client.connect(
      new StreamableHTTPClientTransport(new URL("/mcp", settings().baseUrl), { fetch: fetchFromServer }),
    );
    const result = await client.callTool(
      { name, arguments: input },
      { timeout: LONGEST_CALL_MS, onprogress: ({ message }) => message && printProgress(message) },
    );
    const [block] = result.content;
    printResult(
      JSON.stringify(result.structuredContent ?? JSON.parse(block?.type === "text" ? block.text : "{}"), null, 2),
    );
    if (result.isError) process.exitCode = EXIT_FAILED;
  } catch (error) {
    const isUnknownTool = error instanceof ProtocolError && error.code === ProtocolErrorCode.InvalidParams;
    throw isUnknownTool ? new AppError("VALIDATION_ERROR", error.message) : error;
  } finally {
    await client.close();
  }
}
