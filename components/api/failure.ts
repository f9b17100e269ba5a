import { AppError, type ErrorBody, type ErrorCode } from "@/lib/platform/errors";

function isErrorBody(value: unknown): value is ErrorBody {
  return typeof value === "object" && value !== null && "type" in value && value.type === "error";
}

/** The server's error as it was thrown there, or, when the answer was not ours, one that says so. */
export function errorFromServer(body: unknown, cause?: unknown): AppError {
  if (isErrorBody(body)) return new AppError(body.error.code as ErrorCode, body.error.message, body.error);
  return new AppError("BACKEND_UNREACHABLE", "The server cannot be reached.", {
    suggestions: ["Check your connection and that Launchloom is running, then try again."],
    cause,
  });
}

/** For the few routes that are not operations. */
export async function fetchOrThrow(path: string, init: RequestInit): Promise<Response> {
  const response = await fetch(path, init).catch((cause: unknown) => {
    throw errorFromServer(undefined, cause);
  });
  if (!response.ok) throw errorFromServer(await response.json().catch(() => undefined));
  return response;
}
