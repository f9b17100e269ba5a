import * as z from "zod";
import type { TurnFailure } from "../schemas";

/** Its message is safe to show: it never quotes the provider, whose errors can hold a key or a prompt. */
export class ProviderFault extends Error {
  readonly failure: TurnFailure;
  readonly isTransient: boolean;

  constructor(failure: TurnFailure, isTransient = false) {
    super(failure.message);
    this.failure = failure;
    this.isTransient = isTransient;
  }
}

export function unavailable(reason: string, retryAfter?: number): ProviderFault {
  const message = `LLM service unavailable: ${reason}. Try again.`;
  return new ProviderFault({ code: "provider_unavailable", message, retryAfter }, true);
}

const Thrown = z.object({
  statusCode: z.number().optional(),
  responseHeaders: z.record(z.string(), z.string()).optional(),
  responseBody: z.string().optional(),
  message: z.string().optional(),
  data: z.unknown().optional(),
});

/** An error inside a stream has no status of its own, and may only name its kind. */
const STATUS_BY_KIND: [RegExp, number][] = [
  [/rate_limit/, 429],
  [/context_length|invalid_request/, 400],
  [/authentication/, 401],
  [/payment_required|insufficient_(?:credits|quota)/, 402],
  [/content_policy|moderation|permission/, 403],
];

const lasting = (code: string, message: string) => new ProviderFault({ code, message });

function refused(status: number, said: string, modelId: string): ProviderFault {
  if (/context.(?:length|window|size)|too (?:long|many tokens)/i.test(said) || status === 413) {
    const advice = "Start a new conversation, send less, or lower CHAT_CONTEXT_TOKENS.";
    return lasting("context_too_long", `The conversation is too long for ${modelId}. ${advice}`);
  }
  if (/support[^"]{0,20}\btool/i.test(said)) {
    return lasting("model_unsuitable", `The model ${modelId} cannot call tools. Set LLM_MODEL to one that can.`);
  }
  const isGone = /model[^\n]{0,80}(?:not (?:found|exist)|no longer|deprecated|retired)|(?:valid|unknown|such) model/i;
  if (status === 404 || status === 410 || isGone.test(said)) {
    const message = `The provider no longer has the model ${modelId}, or never had it. Set LLM_MODEL to one that it offers.`;
    return lasting("model_not_found", message);
  }
  return lasting("provider_refused", `The provider refused the request (${status}). Check LLM_MODEL, or try again.`);
}

export function faultOf(error: unknown, modelId: string): ProviderFault {
  if (error instanceof ProviderFault) return error;
  const { statusCode, responseHeaders, responseBody, message, data } = Thrown.safeParse(error).data ?? {};
  const said = `${message} ${responseBody ?? JSON.stringify(data)}`;
  const kind = /"error_type":\s*"(\w+)"/.exec(said)?.[1] ?? (statusCode ? "" : said);
  const status = STATUS_BY_KIND.find(([pattern]) => pattern.test(kind))?.[1] ?? statusCode;
  const seconds = Number(responseHeaders?.["retry-after"]);
  const retryAfter = seconds > 0 ? Math.ceil(seconds) : undefined;

  if (status === undefined || status < 400) return unavailable("the connection failed or its answer broke off");
  // The one 402 that passes: too much of the balance is held by requests that are still running.
  const isBudgetHeld = status === 402 && retryAfter !== undefined && said.includes("openrouter_in_flight_budget");
  if (status === 429 || isBudgetHeld) {
    return new ProviderFault({ code: "rate_limit", message: "Too many requests", retryAfter }, true);
  }
  if (status === 401) return lasting("provider_key", "The provider rejected the API key. Correct it on the server.");
  if (status === 402) return lasting("provider_credit", "The provider's account is out of credit. Add some to go on.");
  if (status === 403) {
    return lasting(
      "provider_denied",
      "The provider denied the request: moderation flagged it, or the key may not use this model.",
    );
  }
  if (status === 408) return unavailable("it timed out");
  if (status >= 500) return unavailable(`it answered ${status}`, retryAfter);
  return refused(status, said, modelId);
}
