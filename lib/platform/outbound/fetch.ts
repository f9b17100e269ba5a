import { once } from "node:events";
import type { IncomingMessage } from "node:http";
import { pipeline, type Readable } from "node:stream";
import { AppError } from "../errors";
import { formatBytes } from "../text";
import { connectionFailure, displayUrl, statusText } from "./failures";
import { admittedAddresses, pinnedTo, type OutboundPolicy } from "./guard";

export interface OutboundOptions extends OutboundPolicy {
  /** Counted after decompression. */
  maxBytes: number;
  /** For the whole fetch, redirects and body included. */
  timeoutMs: number;
  signal?: AbortSignal;
}

export interface Fetched {
  bytes: Uint8Array;
  /** Lowercase and without parameters. */
  mediaType: string;
  /** Where the redirects ended. */
  url: string;
}

const MAX_REDIRECTS = 5;
const REDIRECTS = new Set([301, 302, 303, 307, 308]);

function parseHttpUrl(text: string, base?: URL): URL {
  const url = URL.parse(text.trim(), base);
  if (url?.protocol === "http:" || url?.protocol === "https:") return url;
  throw new AppError("VALIDATION_ERROR", `"${text.slice(0, 200)}" is not an http or https address.`, {
    suggestions: ["Give a whole address, such as https://example.com/page."],
  });
}

async function open(url: URL, policy: OutboundPolicy, signal: AbortSignal): Promise<IncomingMessage> {
  const addresses = await admittedAddresses(url, policy);
  signal.throwIfAborted();
  const { get } = url.protocol === "https:" ? await import("node:https") : await import("node:http");
  const headers = { accept: "*/*", "accept-encoding": "gzip, br", "user-agent": "Launchloom" };
  return new Promise((resolve, reject) => {
    get(url, { ...pinnedTo(addresses), agent: false, headers, signal }, resolve).on("error", reject);
  });
}

async function decompressed(response: IncomingMessage): Promise<Readable> {
  const encoding = response.headers["content-encoding"]?.toLowerCase();
  if (encoding !== "br" && encoding !== "gzip" && encoding !== "deflate") return response;
  const { createBrotliDecompress, createUnzip } = await import("node:zlib");
  // An error reaches whoever reads the stream that is returned.
  return pipeline(response, encoding === "br" ? createBrotliDecompress() : createUnzip(), () => {});
}

async function readBody(url: URL, response: IncomingMessage, maxBytes: number): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of await decompressed(response)) {
    size += chunk.length;
    if (size > maxBytes) {
      throw new AppError("PAYLOAD_TOO_LARGE", `${displayUrl(url)} is larger than ${formatBytes(maxBytes)}.`, {
        suggestions: ["Give the address of a smaller file."],
      });
    }
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

async function follow(start: URL, options: OutboundOptions, signal: AbortSignal): Promise<Fetched> {
  let url = start;
  for (let hops = 0; hops <= MAX_REDIRECTS; hops++) {
    const response = await open(url, options, signal);
    const { statusCode: status = 0, headers } = response;
    try {
      if (REDIRECTS.has(status) && headers.location) {
        url = parseHttpUrl(headers.location, url);
        continue;
      }
      if (status < 200 || status > 299) {
        throw new AppError("FETCH_FAILED", `${displayUrl(url)} answered ${statusText(status)}.`, {
          details: { status },
          suggestions: ["Check that the address opens without signing in, or download the file and upload it."],
        });
      }
      const mediaType = headers["content-type"]?.split(";")[0]?.trim().toLowerCase() || "application/octet-stream";
      return { bytes: await readBody(url, response, options.maxBytes), mediaType, url: url.href };
    } finally {
      response.destroy();
    }
  }
  throw new AppError("FETCH_FAILED", `${displayUrl(start)} redirects more than ${MAX_REDIRECTS} times.`, {
    suggestions: ["Give the address at which the redirects end."],
  });
}

/** GETs a URL that a user supplied, checking the address of every hop. */
export async function fetchOutbound(address: string | URL, options: OutboundOptions): Promise<Fetched> {
  const url = parseHttpUrl(String(address));
  const timeout = AbortSignal.timeout(options.timeoutMs);
  const signal = options.signal ? AbortSignal.any([options.signal, timeout]) : timeout;
  // A name look-up cannot be aborted, so the deadline is raced as well as passed on.
  const aborted = once(signal, "abort").then(() => Promise.reject(signal.reason));
  try {
    return await Promise.race([follow(url, options, signal), aborted]);
  } catch (cause) {
    options.signal?.throwIfAborted();
    if (!timeout.aborted) throw connectionFailure(url, cause);
    throw new AppError("FETCH_FAILED", `${displayUrl(url)} did not answer within ${options.timeoutMs / 1000} s.`, {
      suggestions: ["Try again, or download the file and upload it."],
      cause,
    });
  }
}
