import type { Answer, Refusal } from "./streaming-model";

interface Fault {
  name: string;
  step: Answer | Refusal;
  code: string;
  says: RegExp;
  /** How many requests the provider gets if the fault persists. */
  attempts: number;
}

const fault = (name: string, step: Fault["step"], code: string, says: RegExp, attempts = 1): Fault => ({
  name,
  step,
  code,
  says,
  attempts,
});
const wait = { "retry-after": "30" };
const held = { metadata: { limit_source: "openrouter_in_flight_budget" } };
const midStream = (error: object): Answer => ({ text: "Half a", ending: { error: { message: "Failed", ...error } } });

/** What OpenRouter is documented or reported to do wrong, and what the user is to be told of it. */
export const PROVIDER_FAULTS: Fault[] = [
  fault("400", { status: 400 }, "provider_refused", /refused the request/),
  fault("401", { status: 401 }, "provider_key", /API key/),
  fault("402", { status: 402, headers: wait }, "provider_credit", /out of credit/),
  fault("403", { status: 403 }, "provider_denied", /moderation/),
  fault("408", { status: 408 }, "provider_unavailable", /timed out/, 3),
  fault("502", { status: 502 }, "provider_unavailable", /LLM service unavailable/, 3),
  fault("503", { status: 503 }, "provider_unavailable", /LLM service unavailable/, 3),
  fault(
    "a retired model",
    { status: 404, error: { message: "No endpoints found" } },
    "model_not_found",
    /no longer has the model google\/gemini-2\.5-flash-lite.*LLM_MODEL/,
  ),
  fault(
    "an unknown model",
    { status: 400, error: { message: "x is not a valid model ID" } },
    "model_not_found",
    /LLM_MODEL/,
  ),
  fault(
    "a model without tools",
    { status: 404, error: { message: "No endpoints found that support tool use" } },
    "model_unsuitable",
    /cannot call tools/,
  ),
  fault("an error in a plain 200", { status: 200, error: { code: 502 } }, "provider_unavailable", /unavailable/, 3),
  fault("an empty reply", {}, "provider_unavailable", /empty/, 3),
  fault("an error in mid-stream", midStream({ code: 502 }), "provider_unavailable", /502/),
  fault("one with a word for a code", midStream({ code: "server_error" }), "provider_unavailable", /broke off/),
  fault("a dropped connection", { text: "Half a", ending: "drop" }, "provider_unavailable", /broke off/),
  fault("a stream that just stops", { text: "Half a", ending: "stop" }, "provider_unavailable", /broke off/),
  fault(
    "a rate limit in mid-stream",
    midStream({ code: 500, metadata: { error_type: "rate_limit_exceeded" } }),
    "rate_limit",
    /Too many requests/,
  ),
  fault("429", { status: 429 }, "rate_limit", /Too many requests/, 3),
  fault("429 with a long wait", { status: 429, headers: wait }, "rate_limit", /Too many requests/),
  fault(
    "402 for a budget that is only held",
    { status: 402, headers: wait, error: held },
    "rate_limit",
    /Too many requests/,
  ),
];
