import { once } from "node:events";
import { connect, createServer, type AddressInfo, type Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import type { AppError } from "../errors";
import { connectionFailure } from "./failures";
import { admittedAddresses, pinnedTo, portOf, type OutboundPolicy } from "./guard";

export interface ProxyOptions extends OutboundPolicy {
  /** For all connections together, in both directions. */
  maxBytes: number;
  /** How long a host may take to accept a connection, given as `host:port`. */
  connectTimeoutMs(authority: string): number;
}

export interface OutboundProxy {
  /** `socks5://127.0.0.1:PORT` */
  url: string;
  /** Why a connection to this URL's host was not made. */
  failureFor(url: URL): AppError | undefined;
  /** Whether the byte limit was reached, which ends all traffic. */
  isSpent(): boolean;
  /** Milliseconds since any byte moved. */
  idleMs(): number;
  /** Drops the open connections, so that a page stops waiting for them. */
  dropConnections(): void;
  close(): void;
}

// SOCKS5 (RFC 1928) carries http, https and WebSocket alike, and leaves name look-ups to us.
const NO_AUTHENTICATION = Buffer.from([5, 0]);
const CONNECTED = Buffer.from([5, 0, 0, 1, 0, 0, 0, 0, 0, 0]);
const NOT_ALLOWED = Buffer.from([5, 2, 0, 1, 0, 0, 0, 0, 0, 0]);

export const authorityOf = (url: URL): string => `${url.hostname}:${portOf(url)}`;

/** Chromium sends each message of the handshake whole, and gives every host as a name, even an address. */
async function readTarget(client: Socket): Promise<URL> {
  await once(client, "data");
  client.write(NO_AUTHENTICATION);
  const [request] = (await once(client, "data")) as [Buffer];
  const [version, command, , addressType, length = 0] = request;
  if (version !== 5 || command !== 1 || addressType !== 3) throw new Error("Not a SOCKS5 request to connect to a name");
  const host = request.toString("latin1", 5, 5 + length);
  return new URL(`http://${host.includes(":") ? `[${host}]` : host}:${request.readUInt16BE(5 + length)}`);
}

async function dial(target: URL, options: ProxyOptions): Promise<Socket> {
  const settled = new AbortController();
  const deadline = sleep(options.connectTimeoutMs(authorityOf(target)), undefined, { signal: settled.signal }).then(
    () => {
      throw Object.assign(new Error("Timed out"), { code: "ETIMEDOUT" });
    },
  );
  let socket: Socket | undefined;
  try {
    const addresses = await Promise.race([admittedAddresses(target, options), deadline]);
    // The name is never looked up: `pinnedTo` answers for it.
    socket = connect({ host: "checked", port: portOf(target), noDelay: true, ...pinnedTo(addresses) });
    await Promise.race([once(socket, "connect"), deadline]);
    return socket;
  } catch (error) {
    socket?.destroy();
    throw error;
  } finally {
    settled.abort();
  }
}

/** A loopback proxy that holds a browser to the same rules as `fetchOutbound`. */
export async function startOutboundProxy(options: ProxyOptions): Promise<OutboundProxy> {
  const clients = new Set<Socket>();
  const failures = new Map<string, unknown>();
  let [bytes, lastByteAt] = [0, performance.now()];
  const isSpent = () => bytes > options.maxBytes;
  const dropConnections = () => clients.forEach((client) => client.destroy());

  function count(chunk: Buffer): void {
    [bytes, lastByteAt] = [bytes + chunk.length, performance.now()];
    if (isSpent()) dropConnections();
  }

  async function tunnel(client: Socket): Promise<void> {
    const target = await readTarget(client);
    const authority = authorityOf(target);
    // A dead host costs its timeout once, however many files the page wants from it.
    if (isSpent() || failures.has(authority)) return void client.end(NOT_ALLOWED);
    const upstream = await dial(target, options).catch((error: unknown) => void failures.set(authority, error));
    if (!upstream) return void client.end(NOT_ALLOWED);
    if (client.destroyed) return void upstream.destroy();
    client.on("close", () => upstream.destroy()).write(CONNECTED);
    upstream.on("error", () => client.destroy());
    client.on("data", count).pipe(upstream).on("data", count).pipe(client);
  }

  const server = createServer({ noDelay: true }, (client) => {
    clients.add(client);
    client.on("close", () => clients.delete(client)).on("error", () => client.destroy());
    tunnel(client).catch(() => client.destroy());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `socks5://127.0.0.1:${(server.address() as AddressInfo).port}`,
    failureFor: (url) =>
      failures.has(authorityOf(url)) ? connectionFailure(url, failures.get(authorityOf(url))) : undefined,
    isSpent,
    idleMs: () => performance.now() - lastByteAt,
    dropConnections,
    close() {
      server.close();
      dropConnections();
    },
  };
}
