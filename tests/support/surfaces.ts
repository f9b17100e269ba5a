import { encode } from "next-auth/jwt";
import { sessionCookie, sessionSecret, startSession } from "@/lib/auth/sessions";
import { settings } from "@/lib/platform/settings";
import { handleMcp } from "@/lib/surfaces/mcp/handler";
import { handleRest } from "@/lib/surfaces/rest/handler";
import { connectMcp } from "./mcp";

/** A request as the web server would hand it to a route. */
export function requestTo(path: string | URL, init: RequestInit = {}): Request {
  const url = new URL(path, settings().baseUrl);
  const headers = new Headers(init.headers);
  if (!headers.has("host")) headers.set("host", url.host);
  return new Request(url, { duplex: "half", ...init, headers } as RequestInit);
}

export const bearer = (token: string) => ({ authorization: `Bearer ${token}` });

export async function cookieOf(userId: string) {
  const value = await encode({ token: { sessionId: await startSession(userId) }, secret: await sessionSecret() });
  return { cookie: `${sessionCookie().name}=${value}` };
}

/** Calls the REST route handler in process. An object body is sent as JSON. */
export async function rest(method: string, path: string, headers: Record<string, string>, body?: unknown) {
  const text = body === undefined || typeof body === "string" ? body : JSON.stringify(body);
  const response = await handleRest(requestTo(`/api/v1${path}`, { method, headers, body: text }));
  return { status: response.status, headers: response.headers, body: await response.json() };
}

/** A real MCP client, with the route handler called in process in place of the network. */
export function mcpInProcess(token: string, query = "") {
  return connectMcp(`${settings().baseUrl}/mcp${query}`, token, (url, init) => handleMcp(requestTo(url, init)));
}
