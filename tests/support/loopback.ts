import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";

export interface LoopbackServer {
  /** `127.0.0.1:PORT` */
  host: string;
  url: string;
  /** The path of each request so far. */
  requests: string[];
  close(): void;
}

export async function serveOnLoopback(listener: RequestListener): Promise<LoopbackServer> {
  const requests: string[] = [];
  const server = createServer(listener).on("request", (request) => requests.push(request.url ?? ""));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { host, url: `http://${host}`, requests, close: () => server.close().closeAllConnections() };
}
