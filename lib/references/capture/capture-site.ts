import { once } from "node:events";
import type { Browser, BrowserContext } from "playwright-core";
import type { BrandFontFile } from "@/lib/brand/schemas";
import { AppError, messageOf } from "@/lib/platform/errors";
import { admittedAddresses, authorityOf, isPublicAddress, startOutboundProxy } from "@/lib/platform/outbound";
import type { OutboundPolicy, OutboundProxy } from "@/lib/platform/outbound";
import { formatBytes } from "@/lib/platform/text";
import { mainColorOf } from "../images";
import type { Sighting } from "../page/nodes";
import { isBlank, isBotCheck, isSignInPage, isSignInPath } from "../page/obstacles";
import { readPage, type PageReading } from "../page/read-page";
import type { RenderedPage } from "../page/tree";
import { candidateUrls } from "./address";
import { readFontFiles, readLogo, type Logo } from "./assets";
import { launchBrowser, openContext } from "./browser";
import { botCheck, captureFailure, hangs, loginWall } from "./failures";
import { revealContent, watchActivity } from "./in-page";
import { MAX_SCREENSHOT_HEIGHT, render, renderDark, takeScreenshot, type Screenshot } from "./render";
import { navigate, settle, watchTraffic, type Visit } from "./visit";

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

export interface Capture {
  page: RenderedPage;
  reading: PageReading;
  logo?: Sighting<Logo>;
  fontFiles: BrandFontFile[];
  screenshot?: Screenshot;
  warnings: string[];
}

const PATIENCE_MS = 15_000;
const MAX_BYTES = 64 * 1024 * 1024;
/** A third party that is down must not hold up the page, least of all one on this machine. */
const THIRD_PARTY_CONNECT_MS = { local: 1000, remote: 3000 };
const VIDEO_AND_SOUND = ["mp4", "webm", "mov", "m3u8", "mp3"].flatMap((type) => [`*.${type}`, `*.${type}?*`]);

/** Throws for a page that is not the site's own content, and gives the warnings for one that is. */
function checkContent({ url, traffic, proxy, patienceMs }: Visit, page: RenderedPage, gaveUp: boolean): string[] {
  const wasRedirected = new URL(page.url).pathname !== url.pathname;
  const isSignIn = isSignInPage(page, wasRedirected);
  if (isSignIn && !isSignInPath(url.href)) throw loginWall(url, "it shows a sign-in form instead of its content");
  if (isBotCheck(page)) throw botCheck(url);
  const hosts = [...new Set(traffic.missing.map((missing) => URL.parse(missing)?.host).filter(Boolean))].slice(0, 5);
  const unloaded = hosts.length > 0 && `style sheets or scripts from ${hosts.join(", ")} did not load`;
  if (isBlank(page)) {
    if (gaveUp) throw hangs(url, patienceMs);
    throw captureFailure(url, "blank", `shows nothing once it has loaded${unloaded ? `: ${unloaded}` : ""}`);
  }
  return [
    isSignIn && "This is a sign-in (login) page, which shows little of a brand. A home page shows more.",
    gaveUp && "The page did not finish loading in time, and was read as it stood.",
    proxy.isSpent() && "The page reached the download limit, and was read as it stood.",
    unloaded && `Some ${unloaded}, so the page may not look as it does for visitors.`,
  ].filter((warning) => typeof warning === "string");
}

async function readSite(
  context: BrowserContext,
  site: Omit<Visit, "page" | "traffic">,
  withFiles: boolean,
): Promise<Capture> {
  await context.addInitScript(watchActivity);
  const page = await context.newPage();
  const tab = { page, devtools: await context.newCDPSession(page) };
  await tab.devtools.send("Network.enable", { maxTotalBufferSize: 1 });
  await tab.devtools.send("Network.setBlockedURLs", { urls: VIDEO_AND_SOUND });
  const visit = { ...site, page, traffic: watchTraffic(page) };
  await navigate(visit);
  const { gaveUp } = await settle(visit);
  await page.evaluate(revealContent, MAX_SCREENSHOT_HEIGHT);

  const light = await render(tab);
  const warnings = checkContent(visit, light.page, gaveUp);
  const { picture } = light.mark;
  const file = picture && (await readLogo(picture.value, light.page, visit.traffic));
  const [screenshot, logoColor] = await Promise.all([
    withFiles ? takeScreenshot(tab, light.page) : undefined,
    file && picture.value.tag !== "svg" ? mainColorOf(file.bytes) : undefined,
  ]);
  const dark = await renderDark(tab, light.signature);
  const { reading, families } = readPage({ light, dark, logoColor });
  const fontFiles = withFiles ? await readFontFiles(visit, families) : [];
  return { page: light.page, reading, logo: file && { ...picture, value: file }, fontFiles, screenshot, warnings };
}

async function captureUrl(browser: Browser, url: URL, isLocal: boolean, options: CaptureOptions): Promise<Capture> {
  const { policy, patienceMs = PATIENCE_MS, maxBytes = MAX_BYTES, withFiles = false } = options;
  const proxy: OutboundProxy = await startOutboundProxy({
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
