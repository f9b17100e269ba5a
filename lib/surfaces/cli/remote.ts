import { AppError, messageOf, type ErrorBody, type ErrorCode } from "@/lib/platform/errors";
import { settings } from "@/lib/platform/settings";

function personalToken(): string {
  const token = settings().LAUNCHLOOM_TOKEN;
  if (token) return token;
  throw new AppError("VALIDATION_ERROR", "LAUNCHLOOM_TOKEN is not set.", {
    suggestions: ["Make a personal token in the dashboard, or with `launchloom token create --email ADDRESS`."],
  });
}

async function refusalOf(response: Response): Promise<AppError> {
  const answer = await response.json().catch(() => undefined);
  // `/mcp` wraps the refusal of a message in JSON-RPC's own error.
  const body: Partial<ErrorBody> | undefined = answer?.jsonrpc ? answer.error?.data : answer;
  if (body?.type === "error" && body.error) {
    return new AppError(body.error.code as ErrorCode, body.error.message, body.error);
  }
  return new AppError("BACKEND_UNREACHABLE", `${settings().baseUrl} answered with status ${response.status}.`, {
    suggestions: ["Check that LAUNCHLOOM_URL is the address of a Launchloom server."],
  });
}

/** A request to the server at `LAUNCHLOOM_URL`, as the holder of `LAUNCHLOOM_TOKEN`. A refusal is thrown. */
export async function fetchFromServer(path: string | URL, init: RequestInit = {}): Promise<Response> {
  const { baseUrl } = settings();
  const headers = new Headers(init.headers);
  headers.set("authorization", `Bearer ${personalToken()}`);
  // Only the path is taken from a link, so the token can go nowhere else.
  const { pathname, search } = new URL(path, baseUrl);
  const response = await fetch(baseUrl + pathname + search, { ...init, headers }).catch((cause: unknown) => {
    if (init.signal?.aborted) throw cause;
    const reason = messageOf(cause instanceof Error && cause.cause ? cause.cause : cause) || "connection refused";
    throw new AppError("BACKEND_UNREACHABLE", `Cannot connect to Launchloom at ${baseUrl}: ${reason}.`, {
      suggestions: ["Start it with `launchloom start`, or set LAUNCHLOOM_URL to its address."],
      cause,
    });
  });
  // An MCP client asks for a stream by GET, and takes 405 to mean that there is none.
  if (response.ok || response.status === 405) return response;
  throw await refusalOf(response);
}
