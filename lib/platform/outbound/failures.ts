import { STATUS_CODES } from "node:http";
import { AppError, messageOf, systemCodeOf } from "../errors";

const REASON_BY_CODE: Record<string, string> = {
  ECONNREFUSED: "nothing is listening there",
  ECONNRESET: "the server closed the connection",
  EHOSTUNREACH: "there is no route to it",
  ENETUNREACH: "there is no route to it",
  ETIMEDOUT: "it did not accept the connection in time",
};

/** The URL without the parts that may hold a secret. */
export function displayUrl(url: URL): string {
  return url.origin + url.pathname;
}

export function statusText(status: number): string {
  return `${status} ${STATUS_CODES[status] ?? ""}`.trim();
}

export function connectionFailure(url: URL, cause: unknown): AppError {
  if (cause instanceof AppError) return cause;
  const reason = REASON_BY_CODE[systemCodeOf(cause) ?? ""] ?? messageOf(cause).trim();
  return new AppError("FETCH_FAILED", `Could not fetch ${displayUrl(url)}: ${reason}.`, {
    suggestions: ["Check that the address opens in a browser, then try again."],
    cause,
  });
}
