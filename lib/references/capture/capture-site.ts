import { once } from "node:events";
import type { Browser, BrowserContext } from "playwright-core";
import { AppError, messageOf } from "@/lib/platform/errors";
import {
  admittedAddresses,
  authorityOf,
  isPublicAddress,
  startOutboundProxy,
  type OutboundPolicy,
} from "@/lib/platform/outbound";
import { formatBytes } from "@/lib/platform/text";
import { candidateUrls } from "./address";
import { launchBrowser, openContext } from "./browser";
import { captureFailure, hangs } from "./failures";
import { readSite, type Capture } from "./read-site";

export interface CaptureOptions {
  policy: OutboundPolicy;
  /** Also takes the screenshot and the font files, which only a saved capture needs. */
  withFiles?: boolean;
  /** A browser from `launchBrowser`, to share between captures. Otherwise one is started and stopped. */
  browser?: Browser;
  /** How long the page has to answer. The whole capture gets twice as long. */
  patienceMs?: number;
  maxBytes?: number;
  signal?: AbortSignal;
}

const PATIENCE_MS = 15_000;
const MAX_BYTES = 64 * 1024 * 1024;
/** A third party that is down must not hold up the page, least of all one on this machine. */
const THIRD_PARTY_CONNECT_MS = { local: 1000, remote: 3000 };

async function captureUrl(browser: Browser, url: URL, isLocal: boolean, options: CaptureOptions): Promise<Capture> {
  const { policy, patienceMs = PATIENCE_MS, maxBytes = MAX_BYTES, withFiles = false } = options;
  const proxy = await startOutboundProxy({
    ...policy,
    maxBytes,
    connectTimeoutMs: (authority) =>
      authority === authorityOf(url) ? patienceMs / 2 : THIRD_PARTY_CONNECT_MS[isLocal ? "local" : "remote"],
  });
  let context: BrowserContext | undefined;
  try {
    context = await openContext(browser, proxy.url);
    // A script that never yields blocks every call into the page, so the limit is kept from outside.
    const signal = AbortSignal.any([AbortSignal.timeout(2 * patienceMs), ...(options.signal ? [options.signal] : [])]);
    signal.throwIfAborted();
    const ended = once(signal, "abort").then(() => Promise.reject(hangs(url, 2 * patienceMs)));
    return await Promise.race([readSite(context, { url, proxy, patienceMs }, withFiles), ended]);
  } catch (error) {
    options.signal?.throwIfAborted();
    if (proxy.isSpent()) throw captureFailure(url, "too-large", `is larger than the limit of ${formatBytes(maxBytes)}`);
    const isFromPage = /^(?:page|cdpSession)\.\w+: /.test(messageOf(error));
    throw isFromPage ? captureFailure(url, "unstable", "navigated away or crashed while it was read") : error;
  } finally {
    proxy.close();
    if (options.browser) await context?.close();
  }
}

function isUnreachable(error: unknown): boolean {
  return error instanceof AppError && (error.code === "FETCH_FAILED" || error.details?.reason === "network");
}

/** Renders a page in Chromium, behind the outbound guard, and reads its brand. */
export async function captureSite(address: string, options: CaptureOptions): Promise<Capture> {
  const [url, fallback] = candidateUrls(address);
  const isLocal = !(await admittedAddresses(url, options.policy)).some(({ address }) => isPublicAddress(address));
  // Allowing a typed local address is no reason to let a public page reach into the network.
  const guarded = { ...options, policy: { ...options.policy, allowPrivate: options.policy.allowPrivate && isLocal } };
  const browser = options.browser ?? (await launchBrowser());
  try {
    return await captureUrl(browser, url, isLocal, guarded);
  } catch (error) {
    // An untrusted certificate is reported, and never got round by dropping to plain HTTP.
    if (!fallback || !isUnreachable(error) || /certificate/.test(String(error))) throw error;
    return await captureUrl(browser, fallback, isLocal, guarded).catch((second: unknown) => {
      throw isUnreachable(second) ? error : second;
    });
  } finally {
    if (!options.browser) await browser.close();
  }
}
