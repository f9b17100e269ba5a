import type { LanguageModelMiddleware } from "ai";
import { actingUserId } from "../actor";
import { settings } from "../settings";
import { assertMaySpend, recordSpending } from "./spending";
import { reportedCost } from "./usage";

const CHARACTERS_A_TOKEN = 4;

interface Ending {
  usage: { inputTokens: { total?: number }; outputTokens: { total?: number }; raw?: unknown };
  providerMetadata?: unknown;
}

/** The provider's own figure, or else tokens at the operator's prices. A stopped stream reports neither. */
function costOf(ending: Ending | undefined, request: object, answerLength: number): number {
  const { LLM_INPUT_PRICE, LLM_OUTPUT_PRICE } = settings();
  const input = ending?.usage.inputTokens.total ?? JSON.stringify(request).length / CHARACTERS_A_TOKEN;
  const output = ending?.usage.outputTokens.total ?? answerLength / CHARACTERS_A_TOKEN;
  return (ending && reportedCost(ending)) ?? (input * LLM_INPUT_PRICE + output * LLM_OUTPUT_PRICE) / 1e6;
}

/** Holds every call of a text model to the acting user's allowance. */
export const metering: LanguageModelMiddleware = {
  async wrapGenerate({ doGenerate, params: { prompt, tools } }) {
    await assertMaySpend();
    const result = await doGenerate();
    await recordSpending(actingUserId(), costOf(result, { prompt, tools }, JSON.stringify(result.content).length));
    return result;
  },

  async wrapStream({ doStream, params: { prompt, tools, abortSignal } }) {
    await assertMaySpend();
    const userId = actingUserId();
    const result = await doStream();
    let answerLength = 0;
    let recorded: Promise<void> | undefined;
    const record = (ending?: Ending) =>
      (recorded ??= recordSpending(userId, costOf(ending, { prompt, tools }, answerLength)));
    abortSignal?.addEventListener("abort", () => void record(), { once: true });
    const stream: typeof result.stream = result.stream.pipeThrough(
      new TransformStream({
        async transform(part, controller) {
          if ("delta" in part) answerLength += part.delta.length;
          if (part.type === "finish") await record(part);
          controller.enqueue(part);
        },
        flush: () => record(),
      }),
    );
    return { ...result, stream };
  },
};
