import type { LanguageModelMiddleware } from "ai";
import { actingUserId } from "../actor";
import { measure, secondsSince } from "../metrics";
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

/** Checks the allowance. The function given back records how the call ended, the first time that it is called. */
async function openCall(
  model: { provider: string; modelId: string },
  { prompt, tools }: { prompt: unknown; tools?: unknown },
) {
  await assertMaySpend();
  const [userId, started] = [actingUserId(), performance.now()];
  let recorded: Promise<void> | undefined;

  async function record(ending: Ending | "stopped" | "refused", answerLength: number): Promise<void> {
    const finished = typeof ending === "object" ? ending : undefined;
    const attributes = {
      "gen_ai.operation.name": "chat",
      "gen_ai.provider.name": model.provider,
      "gen_ai.request.model": model.modelId,
    };
    measure("gen_ai.client.operation.duration", secondsSince(started), {
      ...attributes,
      ...(!finished && { "error.type": String(ending) }),
    });
    for (const type of ["input", "output"] as const) {
      const tokens = finished?.usage[`${type}Tokens`].total;
      if (tokens !== undefined)
        measure("gen_ai.client.token.usage", tokens, { ...attributes, "gen_ai.token.type": type });
    }
    if (ending !== "refused") await recordSpending(userId, costOf(finished, { prompt, tools }, answerLength));
  }
  return (...outcome: Parameters<typeof record>) => (recorded ??= record(...outcome));
}

/** Measures every call of a text model, and holds it to the acting user's allowance. */
export const metering: LanguageModelMiddleware = {
  async wrapGenerate({ doGenerate, model, params }) {
    const close = await openCall(model, params);
    try {
      const result = await doGenerate();
      await close(result, JSON.stringify(result.content).length);
      return result;
    } catch (error) {
      await close("refused", 0);
      throw error;
    }
  },

  async wrapStream({ doStream, model, params }) {
    const close = await openCall(model, params);
    const result = await Promise.resolve(doStream()).catch(async (error: unknown) => {
      // Some providers bill for a request that is withdrawn before they have answered it.
      await close(params.abortSignal?.aborted ? "stopped" : "refused", 0);
      throw error;
    });
    let answerLength = 0;
    params.abortSignal?.addEventListener("abort", () => void close("stopped", answerLength), { once: true });
    const stream: typeof result.stream = result.stream.pipeThrough(
      new TransformStream({
        async transform(part, controller) {
          if ("delta" in part) answerLength += part.delta.length;
          if (part.type === "finish") await close(part, answerLength);
          controller.enqueue(part);
        },
        flush: () => close("stopped", answerLength),
      }),
    );
    return { ...result, stream };
  },
};
