import * as z from "zod";
import { describeError } from "@/components/ui/describe-error";
import { AppError } from "@/lib/platform/errors";

/** What stands between the page and the server. The first five are the specification's, in its words. */
export interface Problem {
  kind: "offline" | "expired" | "limited" | "failed" | "interrupted" | "refused";
  message: string;
  suggestions?: string[];
  /** When a rate limit lifts. */
  retryAt?: number;
}

export const OFFLINE: Problem = { kind: "offline", message: "Connection lost. Retrying..." };
export const INTERRUPTED: Problem = { kind: "interrupted", message: "Connection interrupted." };
export const EXPIRED: Problem = { kind: "expired", message: "Session expired. Please log in." };
export const FAILED: Problem = { kind: "failed", message: "Something went wrong. Try again." };

export function limited(seconds = 60): Problem {
  return { kind: "limited", message: "Too many requests. Please wait.", retryAt: Date.now() + seconds * 1000 };
}

const Body = z.object({
  error: z.string(),
  suggestions: z.array(z.string()).optional(),
  message: z.string().optional(),
  retryAfter: z.number().optional(),
});

export async function problemOfResponse(response: Response): Promise<Problem> {
  const { status } = response;
  const body = Body.safeParse(await response.json().catch(() => undefined)).data;
  if (status === 401) return EXPIRED;
  if (status === 429) return limited(body?.retryAfter ?? (Number(response.headers.get("retry-after")) || undefined));
  if (!body || status === 500) return FAILED;
  return {
    kind: status >= 500 ? "failed" : "refused",
    message: body.message ?? body.error,
    suggestions: body.suggestions,
  };
}

export function problemOfError(error: unknown): Problem {
  if (!(error instanceof AppError)) return FAILED;
  if (error.code === "UNAUTHORIZED") return EXPIRED;
  if (error.code === "RATE_LIMITED") return limited(Number(error.details?.retryAfterSeconds) || undefined);
  if (error.code === "BACKEND_UNREACHABLE") return OFFLINE;
  return error.status >= 500 ? FAILED : { kind: "refused", ...describeError(error) };
}
