import * as z from "zod";
import { AppError } from "../errors";

export interface Failure {
  /** Safe to show: it never quotes the provider, whose errors can hold a key or a prompt. */
  reason: string;
  isTransient: boolean;
  /** How long the provider asked us to wait. */
  retryAfterMs?: number;
}

const HttpError = z.object({
  statusCode: z.number().optional(),
  responseHeaders: z.record(z.string(), z.string()).optional(),
  name: z.string().optional(),
});

const REASONS: Record<number, string> = {
  400: "it refused the request (400); check LLM_MODEL",
  401: "it rejected the API key (401)",
  402: "the account is out of credit (402)",
  403: "it denied access (403)",
  404: "it does not know the model or the address (404); check LLM_MODEL",
  429: "it is limiting requests (429)",
};

export function describeFailure(error: unknown): Failure {
  if (error instanceof AppError && error.code === "QUOTA_EXCEEDED")
    return { reason: "your model allowance for this month is used up", isTransient: false };
  const { statusCode: status, responseHeaders, name } = HttpError.safeParse(error).data ?? {};
  if (name === "TimeoutError") return { reason: "it did not answer in time", isTransient: true };
  if (status === undefined)
    return {
      reason: name === "AI_APICallError" ? "it could not be reached" : "its answer could not be read",
      isTransient: true,
    };
  if (status < 300) return { reason: "its answer could not be read", isTransient: true };
  const seconds = Number(responseHeaders?.["retry-after"]);
  const retryAfterMs = seconds > 0 ? seconds * 1000 : undefined;
  // OpenRouter's 402 passes only when it comes with a time to wait.
  const isTransient =
    status >= 500 || status === 429 || status === 408 || (status === 402 && retryAfterMs !== undefined);
  return { reason: REASONS[status] ?? `it answered with an error (${status})`, isTransient, retryAfterMs };
}
