import type { IncomingMessage, ServerResponse } from "node:http";
import { Socket } from "node:net";
import { toFetchResponse, toReqRes } from "fetch-to-node";
import { settings } from "@/lib/platform/settings";
import { oauthProvider } from "./provider";

/** oidc-provider wants Node's request and response. It builds its URLs from these, so they carry our public address. */
export function toNode(request: Request, url: URL, body?: string): { req: IncomingMessage; res: ServerResponse } {
  const { protocol, host } = new URL(settings().baseUrl);
  const headers = new Headers(request.headers);
  headers.set("x-forwarded-proto", protocol.slice(0, -1));
  headers.set("x-forwarded-host", host);
  headers.set("content-length", String(Buffer.byteLength(body ?? "")));
  for (const name of ["transfer-encoding", "origin"]) headers.delete(name);
  const { req, res } = toReqRes(new Request(url, { method: request.method, headers, body }));
  // Koa looks at the socket, which this never connects.
  const socket = { value: new Socket(), configurable: true };
  return { req: Object.defineProperty(req, "socket", socket), res: Object.defineProperty(res, "socket", socket) };
}

export async function askProvider(request: Request, url: URL, body?: string): Promise<Response> {
  const { req, res } = toNode(request, url, body);
  // Its promise waits for a socket to finish, and it answers its own errors.
  void (await oauthProvider()).callback()(req, res);
  return toFetchResponse(res);
}
