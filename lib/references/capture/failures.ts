import { AppError } from "@/lib/platform/errors";
import { displayUrl, statusText } from "@/lib/platform/outbound";

const OTHER_WAYS = "Or import a token file or a saved reference instead.";
const CHECK_IT = "Check that the address opens in a browser, then try again.";
const CHECK_SPELLING = "Check the address for a typing mistake.";
const PUBLIC_PAGE = "Give the address of a public page, such as the home page.";

const REASON_BY_NETWORK_ERROR: [RegExp, string][] = [
  [/ERR_CERT_/, "has a TLS certificate that browsers do not trust"],
  [/ERR_SSL_/, "does not speak HTTPS; try http://"],
  [/ERR_TOO_MANY_REDIRECTS/, "redirects too many times"],
  [/ERR_UNSAFE_PORT/, "is on a port that browsers refuse to open"],
  [/ERR_UNSAFE_REDIRECT|ERR_UNKNOWN_URL_SCHEME/, "redirects to something that is not a web page"],
  [/ERR_EMPTY_RESPONSE|ERR_CONNECTION_/, "closed the connection without an answer"],
  [/crash/i, "crashed the browser's tab"],
];

/** `reason` is a word for programs; the message is for people. */
export function captureFailure(url: URL, reason: string, what: string, suggestion = CHECK_IT): AppError {
  return new AppError("CAPTURE_FAILED", `${displayUrl(url)} ${what}.`, {
    details: { reason },
    suggestions: [suggestion, OTHER_WAYS],
  });
}

export function hangs(url: URL, limitMs?: number): AppError {
  const within = limitMs ? ` within ${limitMs / 1000} s` : "";
  return captureFailure(url, "timeout", `timed out: the page hangs, and did not finish loading${within}`);
}

export function loginWall(url: URL, sign: string): AppError {
  return captureFailure(url, "login", `is behind a login wall: ${sign}`, PUBLIC_PAGE);
}

export function botCheck(url: URL): AppError {
  return captureFailure(
    url,
    "blocked",
    "shows a check for robots instead of its content",
    "Try another page of the site.",
  );
}

export function notFoundPage(url: URL): AppError {
  return captureFailure(url, "status", "shows a 404 (page not found) notice", CHECK_SPELLING);
}

export function statusFailure(url: URL, status: number): AppError {
  const answer = `answered ${statusText(status)}`;
  if (status === 401) return loginWall(url, `it ${answer} and wants you to sign in`);
  if (status === 403) {
    return captureFailure(
      url,
      "blocked",
      `${answer}: it needs a login, or it turns automated browsers away`,
      PUBLIC_PAGE,
    );
  }
  const isMissing = status === 404 || status === 410;
  return captureFailure(url, "status", answer, isMissing ? CHECK_SPELLING : "Try again later.");
}

export function notAPage(url: URL, mediaType: string): AppError {
  const kind = mediaType.includes("pdf") ? "a PDF" : mediaType.startsWith("image/") ? "an image" : "a file";
  return captureFailure(url, "not-a-page", `is ${kind} (${mediaType || "a download"}), not a web page`, PUBLIC_PAGE);
}

export function networkFailure(url: URL, message: string): AppError {
  const known = REASON_BY_NETWORK_ERROR.find(([pattern]) => pattern.test(message))?.[1];
  const code = /ERR_\w+/.exec(message)?.[0];
  return captureFailure(url, "network", known ?? `could not be loaded${code ? ` (${code})` : ""}`);
}
