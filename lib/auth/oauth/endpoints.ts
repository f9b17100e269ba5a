import type { AppError } from "@/lib/platform/errors";
import { readBody, readJsonBody } from "@/lib/platform/http/body";
import { isLoopback } from "@/lib/platform/http/trust";
import { limitRate } from "@/lib/platform/rate-limit";
import { settings } from "@/lib/platform/settings";
import { askProvider } from "./bridge";
import { acceptedMetadata, LARGEST_METADATA_BYTES } from "./clients";
import { ENDPOINTS, mcpResource } from "./metadata";

const REGISTRATIONS_A_MINUTE = 60;
const AUTHORIZATIONS_A_MINUTE = 120;
const TOKEN_REQUESTS_A_MINUTE = 600;

/** An address is only a header's word, so all strangers together have a limit too. */
async function limitStranger(request: Request, limit: number, what: string): Promise<void> {
  const address = request.headers.get("x-forwarded-for")?.split(",").at(-1)?.trim().slice(0, 64) ?? "";
  await limitRate(`${what} from ${address}`, limit, what);
  await limitRate(what, limit * 10, what);
}

/** Clients name us as they were given us: with a query, a trailing slash, no path, or another name for loopback. */
function isOurResource(resource: string): boolean {
  const [url, base] = [URL.parse(resource), new URL(settings().baseUrl)];
  if (!url || !/^\/(mcp\/?)?$/.test(url.pathname)) return false;
  return url.origin === base.origin || (isLoopback(url) && isLoopback(base) && url.port === base.port);
}

/** Clients also ask for scopes of their own habit, such as `openid`, or for none. They get what we have. */
function normalise(parameters: URLSearchParams, defaultScope?: string): URLSearchParams {
  const asked = parameters.get("scope")?.split(" ") ?? [];
  const scope = asked.includes("write") ? "read write" : asked.includes("read") ? "read" : defaultScope;
  if (scope) parameters.set("scope", scope);
  else parameters.delete("scope");
  if (parameters.getAll("resource").every(isOurResource)) parameters.set("resource", mcpResource());
  return parameters;
}

export async function handleOauthEndpoint(request: Request): Promise<Response> {
  const url = new URL(request.url);
  if (request.method !== "POST") {
    if (url.pathname === ENDPOINTS.authorization) {
      await limitStranger(request, AUTHORIZATIONS_A_MINUTE, "authorization requests");
      normalise(url.searchParams, "read write");
    }
    return askProvider(request, url);
  }
  if (url.pathname === ENDPOINTS.registration) {
    await limitStranger(request, REGISTRATIONS_A_MINUTE, "registrations");
    return askProvider(
      request,
      url,
      JSON.stringify(acceptedMetadata(await readJsonBody(request, LARGEST_METADATA_BYTES))),
    );
  }
  // These need no credentials either, and a client ID that is a URL makes us fetch it.
  await limitStranger(request, TOKEN_REQUESTS_A_MINUTE, "token requests");
  const form = new URLSearchParams((await readBody(request, LARGEST_METADATA_BYTES)).toString());
  // A refresh gets what was granted. Repeating the first request's scope must not fail where the user gave less.
  if (form.get("scope")?.includes("write")) form.delete("scope");
  return askProvider(request, url, normalise(form).toString());
}

/** OAuth's own error body, for what is refused before the provider sees it. */
export function oauthErrorBody({ status, message, details }: AppError): object {
  const general = status === 429 ? "too_many_requests" : status >= 500 ? "server_error" : "invalid_request";
  return { error: details?.oauthError ?? general, error_description: message };
}
