import { text as readText } from "node:stream/consumers";
import { onTestFinished, vi } from "vitest";
import { takeSingleton } from "@/lib/platform/singleton";
import { serveOnLoopback } from "./loopback";

export type Provider = "openrouter" | "anthropic" | "openai-compatible";

export type Reply =
  | { json: unknown }
  | { text: string }
  | { toolCall: { name: string; input: unknown } }
  | { status: number; body?: string; headers?: Record<string, string> }
  | "silence"
  | "hang-up";

export interface ModelRequest {
  path: string;
  apiKey?: string;
  /** The request's JSON, as it was sent. */
  body: string;
}

export const MOCK_KEY = "mock-key-0123456789";
export const MOCK_USAGE = { inputTokens: 120, outputTokens: 30, costUsd: 0.0004 };

type Content = { text: string } | { toolCall: { name: string; input: unknown } };

function anthropicMessage(content: Content) {
  return {
    id: "msg_1",
    type: "message",
    role: "assistant",
    model: "mock",
    content: [
      "text" in content
        ? { type: "text", text: content.text }
        : { type: "tool_use", id: "call_1", ...content.toolCall },
    ],
    stop_reason: "text" in content ? "end_turn" : "tool_use",
    usage: { input_tokens: MOCK_USAGE.inputTokens, output_tokens: MOCK_USAGE.outputTokens },
  };
}

function chatCompletion(content: Content, provider: Provider) {
  const call = "toolCall" in content && {
    name: content.toolCall.name,
    arguments: JSON.stringify(content.toolCall.input),
  };
  const message =
    "text" in content
      ? { content: content.text }
      : { content: null, tool_calls: [{ id: "call_1", type: "function", function: call }] };
  const { inputTokens, outputTokens, costUsd } = MOCK_USAGE;
  return {
    id: "chat_1",
    model: "mock",
    choices: [{ index: 0, message: { role: "assistant", ...message }, finish_reason: call ? "tool_calls" : "stop" }],
    usage: {
      prompt_tokens: inputTokens,
      completion_tokens: outputTokens,
      total_tokens: inputTokens + outputTokens,
      ...(provider === "openrouter" && { cost: costUsd }),
    },
  };
}

/** Points the settings at `variables` alone, whatever model the machine has configured, until the test ends. */
export function configureModel(variables: Record<string, string> = {}): void {
  for (const name of [
    "LLM_BASE_URL",
    "LLM_API_KEY",
    "LLM_MODEL",
    "CLAUDE_MODEL",
    "OPENROUTER_API_KEY",
    "ANTHROPIC_API_KEY",
  ])
    vi.stubEnv(name, "");
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  takeSingleton("settings");
  onTestFinished(() => {
    vi.unstubAllEnvs();
    takeSingleton("settings");
  });
}

/**
 * Serves a model on loopback for one test, and makes it the configured one.
 * It gives the replies in turn and then repeats the last. The result is the list of requests that it gets.
 */
export async function startMockModel(
  replies: Reply[],
  { provider = "openai-compatible", env }: { provider?: Provider; env?: Record<string, string> } = {},
): Promise<ModelRequest[]> {
  const requests: ModelRequest[] = [];
  const server = await serveOnLoopback(async (request, response) => {
    const apiKey = request.headers.authorization?.replace("Bearer ", "") ?? request.headers["x-api-key"]?.toString();
    requests.push({ path: request.url ?? "", apiKey, body: await readText(request) });
    const reply = replies[requests.length - 1] ?? replies.at(-1) ?? "silence";
    if (reply === "silence") return;
    if (reply === "hang-up") return void request.socket.destroy();
    response.setHeader("content-type", "application/json");
    if ("status" in reply) {
      const error = { error: { code: reply.status, message: `Refused ${MOCK_KEY}` } };
      return void response.writeHead(reply.status, reply.headers).end(reply.body ?? JSON.stringify(error));
    }
    const content = "json" in reply ? { text: JSON.stringify(reply.json) } : reply;
    response.end(
      JSON.stringify(provider === "anthropic" ? anthropicMessage(content) : chatCompletion(content, provider)),
    );
  });
  onTestFinished(server.close);

  const url = `${server.url}/v1`;
  const variables: Record<Provider, Record<string, string>> = {
    openrouter: { OPENROUTER_BASE_URL: url, OPENROUTER_API_KEY: MOCK_KEY },
    anthropic: { ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: MOCK_KEY },
    "openai-compatible": { LLM_BASE_URL: url, LLM_API_KEY: MOCK_KEY, LLM_MODEL: "mock" },
  };
  configureModel({ ...variables[provider], LLM_RETRY_DELAY_MS: "1", ...env });
  return requests;
}
