import { once } from "node:events";
import type { ServerResponse } from "node:http";
import { json } from "node:stream/consumers";
import { serveOnLoopback } from "./loopback";

export const STREAM_KEY = "mock-key-9876543210";
export const STREAM_USAGE = { prompt_tokens: 150, completion_tokens: 45, total_tokens: 195, cost: 0.0004 };

export interface Answer {
  /** Sent piece by piece. A function is awaited in its place, to pace the stream or hold it. */
  text?: string | (string | (() => unknown))[];
  /** A string is sent as the arguments' JSON, however wrong. */
  calls?: [name: string, args: object | string][];
  reasoningDetails?: object[];
  finishReason?: string;
  /** In place of a proper end: stay open, break the connection, just stop, or send OpenRouter's error chunk. */
  ending?: "hang" | "drop" | "stop" | { error: object };
}

export interface Refusal {
  status: number;
  error?: object;
  headers?: Record<string, string>;
}

export interface Asked {
  model: string;
  apiKey?: string;
  messages: { role: string; content: unknown; tool_call_id?: string; tool_calls?: { id: string }[] }[];
  tools: string[];
  /** The whole request, as JSON. */
  body: string;
  /** The content of the last tool message, parsed. */
  result: Record<string, string>;
  /** Resolves when the connection closes, with the time. */
  closed: Promise<number>;
}

export type Step = Answer | Refusal | ((asked: Asked) => Answer | Refusal | Promise<Answer | Refusal>);

const argumentsOf = (args: object | string) => (typeof args === "string" ? args : JSON.stringify(args));

function chatCompletions(response: ServerResponse) {
  const send = (chunk: object) => response.write(`data: ${JSON.stringify({ id: "gen-1", ...chunk })}\n\n`);
  const delta = (change: object, reason: string | null = null) =>
    send({ choices: [{ index: 0, delta: change, finish_reason: reason }] });
  return {
    begin({ reasoningDetails }: Answer) {
      response.write(": OPENROUTER PROCESSING\n\n");
      if (reasoningDetails) delta({ role: "assistant", reasoning_details: reasoningDetails });
    },
    text: (content: string) => delta({ content }),
    fail: (error: object) => send({ error, choices: [{ index: 0, delta: { content: "" }, finish_reason: "error" }] }),
    end({ calls = [], finishReason }: Answer) {
      for (const [index, [name, args]] of calls.entries()) {
        delta({ tool_calls: [{ index, id: `call_${index}`, type: "function", function: { name, arguments: "" } }] });
        delta({ tool_calls: [{ index, function: { arguments: argumentsOf(args) } }] });
      }
      delta({}, finishReason ?? (calls.length > 0 ? "tool_calls" : "stop"));
      send({ choices: [], usage: STREAM_USAGE });
      response.write("data: [DONE]\n\n");
    },
  };
}

function anthropicMessages(response: ServerResponse): ReturnType<typeof chatCompletions> {
  const send = (type: string, rest: object = {}) =>
    response.write(`event: ${type}\ndata: ${JSON.stringify({ type, ...rest })}\n\n`);
  return {
    begin() {
      send("message_start", { message: { id: "msg_1", usage: { input_tokens: STREAM_USAGE.prompt_tokens } } });
      send("content_block_start", { index: 0, content_block: { type: "text", text: "" } });
    },
    text: (text) => send("content_block_delta", { index: 0, delta: { type: "text_delta", text } }),
    fail: (error) => send("error", { error }),
    end({ calls = [] }) {
      send("content_block_stop", { index: 0 });
      for (const [place, [name, args]] of calls.entries()) {
        const index = place + 1;
        send("content_block_start", { index, content_block: { type: "tool_use", id: `toolu_${index}`, name } });
        send("content_block_delta", { index, delta: { type: "input_json_delta", partial_json: argumentsOf(args) } });
        send("content_block_stop", { index });
      }
      const usage = { output_tokens: STREAM_USAGE.completion_tokens };
      send("message_delta", { delta: { stop_reason: calls.length > 0 ? "tool_use" : "end_turn" }, usage });
      send("message_stop");
    },
  };
}

async function stream(response: ServerResponse, isAnthropic: boolean, answer: Answer): Promise<void> {
  const wire = (isAnthropic ? anthropicMessages : chatCompletions)(response);
  const { text = [], ending } = answer;
  response.writeHead(200, { "content-type": "text/event-stream" });
  wire.begin(answer);
  for (const piece of typeof text === "string" ? text.split(/(?<= )/) : text) {
    if (response.destroyed) return;
    if (typeof piece === "string") wire.text(piece);
    else await piece();
  }
  if (ending === "hang") return;
  if (ending === "drop") return void response.socket?.end();
  if (!ending) wire.end(answer);
  else if (ending !== "stop") wire.fail(ending.error);
  response.end();
}

/** Real providers refuse a history in which a call has no result, or a result no call. */
function isWellPaired({ messages }: Asked): boolean {
  const open: string[] = [];
  for (const { role, tool_call_id: answered, tool_calls: calls = [] } of messages) {
    if (role === "tool" ? open.shift() !== answered : open.length > 0) return false;
    open.push(...calls.map(({ id }) => id));
  }
  return open.length === 0;
}

/** A streaming model on loopback that speaks OpenRouter's and Anthropic's protocols, and follows a script. */
export async function startStreamingModel() {
  const asked: Asked[] = [];
  let steps: Step[] = [];
  const server = await serveOnLoopback(async (request, response) => {
    // OpenRouter is also the image service, which this does not stand in for.
    if (request.url?.endsWith("/images")) return void response.writeHead(404).end();
    const sent = (await json(request)) as Pick<Asked, "model" | "messages"> & {
      tools?: { name?: string; function?: { name: string } }[];
    };
    const lastResult = sent.messages.findLast(({ role }) => role === "tool")?.content;
    const one: Asked = {
      ...sent,
      apiKey: request.headers.authorization?.replace("Bearer ", "") ?? request.headers["x-api-key"]?.toString(),
      tools: (sent.tools ?? []).map((tool) => tool.function?.name ?? tool.name ?? ""),
      body: JSON.stringify(sent),
      result: typeof lastResult === "string" && lastResult.startsWith("{") ? JSON.parse(lastResult) : {},
      closed: once(response, "close").then(() => performance.now()),
    };
    const step = steps[asked.push(one) - 1] ?? steps.at(-1) ?? { status: 500 };
    const answer = !isWellPaired(one) ? { status: 400 } : typeof step === "function" ? await step(one) : step;
    if (!("status" in answer)) return stream(response, request.url?.endsWith("/messages") ?? false, answer);
    response.writeHead(answer.status, { "content-type": "application/json", ...answer.headers });
    response.end(JSON.stringify({ error: { code: answer.status, message: `Refused ${STREAM_KEY}`, ...answer.error } }));
  });
  const url = `${server.url}/v1`;
  return {
    /** The requests since the script was set. */
    asked,
    /** Gives the steps in turn, and then repeats the last. */
    script(...next: Step[]) {
      steps = next;
      asked.length = 0;
    },
    /** The settings that make this the model, as each provider. */
    settings: {
      openrouter: { OPENROUTER_BASE_URL: url, OPENROUTER_API_KEY: STREAM_KEY },
      anthropic: { ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: STREAM_KEY },
      "openai-compatible": { LLM_BASE_URL: url, LLM_API_KEY: STREAM_KEY, LLM_MODEL: "mock" },
    },
    close: server.close,
  };
}

export type StreamingModel = Awaited<ReturnType<typeof startStreamingModel>>;

/** Holds a stream at `wait` until `open` is called. */
export function gate() {
  const { promise, resolve } = Promise.withResolvers<void>();
  return { wait: () => promise, open: resolve };
}
