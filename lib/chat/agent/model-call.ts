import { setTimeout as sleep } from "node:timers/promises";
import type { JSONSchema7, LanguageModel, ModelMessage } from "ai";
import { AppError } from "@/lib/platform/errors";
import { loadModel, type ModelChoice } from "@/lib/platform/models/provider";
import { addUsage, type Usage } from "@/lib/platform/models/usage";
import { settings } from "@/lib/platform/settings";
import { openUsage } from "../store/usage";
import type { ToolInfo } from "../tool-info";
import { faultOf, unavailable } from "./failures";
import { estimateTokens } from "./history";
import type { RunningTurn } from "./running-turn";

const RETRIES = 2;
const LONGEST_WAIT_SECONDS = 5;
const MOST_OUTPUT_TOKENS = 8192;
/** A provider that has not refused by now is taken to be at work, and the caller's stream is opened. */
const ACCEPTED_AFTER_MS = 3000;

export interface ModelRequest {
  choice: ModelChoice;
  instructions: string;
  messages: ModelMessage[];
  tools: ToolInfo[];
  onText(text: string): void;
}

export interface ModelAnswer {
  /** As the provider gave it, with the reasoning and signatures that it wants to see again. Absent if it is empty. */
  message?: ModelMessage;
  /** Calls whose input was not a JSON object. */
  malformed: Set<string>;
  tokens: number;
  isCutOff: boolean;
}

/**
 * Gives the signal to the provider's request alone. Given it too, the SDK would cancel a stream that the abort has
 * already broken, and OpenRouter's adapter leaves that rejection unhandled.
 */
async function stoppable(model: LanguageModel, abortSignal: AbortSignal): Promise<LanguageModel> {
  const { wrapLanguageModel } = await import("ai");
  if (typeof model === "string") return model;
  return wrapLanguageModel({
    model,
    middleware: { transformParams: async ({ params }) => ({ ...params, abortSignal }) },
  });
}

/** The only place where chat starts a model call. Each is recorded against the user before it begins. */
async function streamOnce(turn: RunningTurn, request: ModelRequest): Promise<ModelAnswer> {
  const { choice, instructions, messages, tools } = request;
  const [{ streamText, jsonSchema }, model] = await Promise.all([import("ai"), loadModel(choice)]);
  const offered = tools.map(({ name, description, inputSchema }) => ({ name, description, inputSchema }));
  const spent = await openUsage(turn, choice.modelId, estimateTokens([instructions, offered, messages]));
  const halt = new AbortController();
  const silence = setTimeout(() => halt.abort(unavailable("it stopped answering")), settings().CHAT_SILENCE_MS);
  const accepted = setTimeout(() => turn.log.markUnderway(), ACCEPTED_AFTER_MS);
  const signal = AbortSignal.any([turn.signal, halt.signal]);
  const malformed = new Set<string>();
  let written = "";
  let reported: Usage | undefined;
  let wasRefused = false;
  try {
    const result = streamText({
      model: await stoppable(model, signal),
      instructions,
      messages,
      tools: Object.fromEntries(
        offered.map(({ name, description, inputSchema }) => [
          name,
          { description, inputSchema: jsonSchema(inputSchema as JSONSchema7) },
        ]),
      ),
      maxOutputTokens: MOST_OUTPUT_TOKENS,
      maxRetries: 0,
      // Errors are read from the stream. Without this they would be printed, provider's words and all.
      onError: () => {},
    });
    let hasCalls = false;
    let finish: string | undefined;
    for await (const part of result.stream) {
      silence.refresh();
      // The stream is read to its end even so: leaving early would cancel it, with the same fault.
      if (part.type === "error") halt.abort(part.error);
      if (signal.aborted) continue;
      if (part.type === "text-delta" && part.text) {
        written += part.text;
        request.onText(part.text);
      } else if (part.type === "tool-call") {
        hasCalls = true;
        if (typeof part.input !== "object" || !part.input || Array.isArray(part.input)) malformed.add(part.toolCallId);
      } else if (part.type === "finish-step") {
        if (part.usage.inputTokens !== undefined) reported = addUsage(null, choice.modelId, part);
        finish = part.rawFinishReason && part.finishReason;
      }
    }
    signal.throwIfAborted();
    if (finish === "error" || !finish) throw unavailable("its answer broke off");
    if (finish === "content-filter") throw faultOf({ statusCode: 403 }, choice.modelId);
    const message = (await result.responseMessages).find(({ role }) => role === "assistant");
    return {
      message: hasCalls || written.trim() ? message : undefined,
      malformed,
      tokens: (reported?.inputTokens ?? spent.inputTokens) + (reported?.outputTokens ?? estimateTokens(written)),
      isCutOff: finish === "length",
    };
  } catch (error) {
    wasRefused = !written && !reported && !turn.signal.aborted;
    throw signal.aborted ? signal.reason : error;
  } finally {
    clearTimeout(silence);
    clearTimeout(accepted);
    await (wasRefused ? spent.discard() : spent.settle(reported ?? { outputTokens: estimateTokens(written) }));
  }
}

/** Tries a passing fault twice more, unless some of the answer has been shown, which cannot be taken back. */
export async function callModel(turn: RunningTurn, request: ModelRequest): Promise<ModelAnswer> {
  let hasSpoken = false;
  const onText = (text: string) => {
    hasSpoken = true;
    request.onText(text);
  };
  for (let retries = 0; ; retries++) {
    try {
      const answer = await streamOnce(turn, { ...request, onText });
      // After a tool's result, which the user can see, having nothing to add is an answer.
      if (answer.message || answer.isCutOff || request.messages.at(-1)?.role === "tool") return answer;
      throw unavailable("its reply was empty");
    } catch (error) {
      turn.signal.throwIfAborted();
      if (error instanceof AppError) throw error;
      const fault = faultOf(error, request.choice.modelId);
      const { retryAfter = 0 } = fault.failure;
      if (!fault.isTransient || hasSpoken || retries === RETRIES || retryAfter > LONGEST_WAIT_SECONDS) throw fault;
      const waitMs = Math.max(retryAfter * 1000, settings().LLM_RETRY_DELAY_MS * 2 ** retries);
      await sleep(waitMs, undefined, { signal: turn.signal });
    }
  }
}
