import { setTimeout as sleep } from "node:timers/promises";
import type { Page, Request, Response } from "playwright-core";
import { messageOf } from "@/lib/platform/errors";
import type { OutboundProxy } from "@/lib/platform/outbound";
import { captureFailure, hangs, networkFailure, notAPage, statusFailure } from "./failures";
import { readActivity } from "./in-page";

export interface Traffic {
  /** The requests for the page itself, one for each redirect. */
  navigations: Request[];
  /** The last answer to one of them. */
  document?: Response;
  /** Unfinished requests for things that change how the page looks. */
  pending: Set<Request>;
  /** The style sheets, fonts and images that loaded. */
  loaded: Response[];
  /** The style sheets and scripts that did not. */
  missing: string[];
}

const MAX_REDIRECTS = 10;
const SHAPES_THE_PAGE = /^(?:stylesheet|script|font|xhr|fetch)$/;
const POLL_MS = 40;
const QUIET_MS = 100;
/** How long after it was parsed a page gets: one that looks finished, one that may be a shell, and one still fetching. */
const GRACE_MS = { full: 1500, shell: 2500, fetching: 6000 };
const MAX_ELEMENTS = 150_000;
const STALL_MS = 4000;

export function watchTraffic(page: Page): Traffic {
  const traffic: Traffic = { navigations: [], pending: new Set(), loaded: [], missing: [] };
  const isNavigation = (request: Request) => request.isNavigationRequest() && request.frame() === page.mainFrame();
  const noteMissing = (request: Request) => {
    if (/^(?:stylesheet|script)$/.test(request.resourceType())) traffic.missing.push(request.url());
  };
  page.on("request", (request) => {
    if (isNavigation(request)) {
      traffic.navigations.push(request);
      traffic.pending.clear();
    }
    if (isNavigation(request) || SHAPES_THE_PAGE.test(request.resourceType())) traffic.pending.add(request);
  });
  page.on("response", (response) => {
    if (isNavigation(response.request())) traffic.document = response;
    else if (response.status() >= 400) noteMissing(response.request());
  });
  page.on("requestfinished", (request) => {
    traffic.pending.delete(request);
    const response = request.existingResponse();
    if (response?.ok() && /^(?:stylesheet|font|image|other)$/.test(request.resourceType()))
      traffic.loaded.push(response);
  });
  page.on("requestfailed", (request) => {
    traffic.pending.delete(request);
    noteMissing(request);
  });
  return traffic;
}

export interface Visit {
  page: Page;
  url: URL;
  traffic: Traffic;
  proxy: OutboundProxy;
  /** How long the page has to answer, and then again to load. */
  patienceMs: number;
}

/** Throws if the last navigation did not end on a web page. */
function checkDocument({ url, traffic, proxy }: Visit, thrown?: unknown): void {
  const last = traffic.navigations.at(-1);
  if (traffic.navigations.length > MAX_REDIRECTS + 1) {
    throw captureFailure(url, "redirects", `redirects more than ${MAX_REDIRECTS} times`);
  }
  const response = traffic.document?.request() === last ? traffic.document : undefined;
  if (response && response.status() >= 400) throw statusFailure(url, response.status());
  const mediaType = response?.headers()["content-type"]?.split(";")[0]?.trim().toLowerCase() ?? "";
  const isDownload = /download/i.test(messageOf(thrown));
  if (isDownload || (response?.ok() && mediaType && !mediaType.includes("html"))) throw notAPage(url, mediaType);
  const problem = thrown ? messageOf(thrown) : response ? undefined : last?.failure()?.errorText;
  if (!problem || (!thrown && problem.includes("ERR_ABORTED"))) return;
  throw proxy.failureFor(new URL(last?.url() ?? url)) ?? networkFailure(url, problem);
}

export async function navigate(visit: Visit): Promise<void> {
  try {
    await visit.page.goto(visit.url.href, { waitUntil: "commit", timeout: visit.patienceMs });
  } catch (error) {
    if (error instanceof Error && error.name === "TimeoutError") throw hangs(visit.url, visit.patienceMs);
    checkDocument(visit, error);
  }
  checkDocument(visit);
}

/**
 * Waits until the page has stopped changing, and no longer: a fixed pause is too long for most pages and too short
 * for one that scripts draw. Says whether it had to stop waiting for something.
 */
export async function settle(visit: Visit): Promise<{ gaveUp: boolean }> {
  const { page, traffic, proxy, patienceMs } = visit;
  const startedAt = performance.now();
  let parsedAt: number | undefined;
  let gaveUp = false;
  for (; ; await sleep(POLL_MS)) {
    checkDocument(visit);
    // A document that was cut short stays "loading" for ever.
    if (traffic.document?.request().failure() && traffic.pending.size === 0) return { gaveUp: true };
    // This fails when the page navigates, and the next round asks the new one.
    const activity = await page.evaluate(readActivity).catch((error: unknown) => {
      if (page.isClosed() || /crash/i.test(messageOf(error))) throw networkFailure(visit.url, messageOf(error));
    });
    const now = performance.now();
    const isBlocked = [...traffic.pending].some((request) => /^(?:document|stylesheet)$/.test(request.resourceType()));
    if (!activity || activity.state === "loading" || (isBlocked && now - startedAt < patienceMs)) {
      parsedAt = undefined;
      if (proxy.idleMs() < Math.min(STALL_MS, patienceMs) && now - startedAt < patienceMs) continue;
      // One stalled script or style sheet holds up everything after it, until its connection fails.
      proxy.dropConnections();
      gaveUp = true;
      if (now - startedAt < patienceMs + 1000) continue;
      return { gaveUp };
    }
    if (activity.elements > MAX_ELEMENTS) {
      throw captureFailure(visit.url, "too-large", `has more than ${MAX_ELEMENTS.toLocaleString("en")} elements`);
    }
    parsedAt ??= now;
    const isFetching = activity.mayBeShell && traffic.pending.size > 0;
    const isLoading = traffic.pending.size > 0 || activity.state !== "complete" || activity.quietMs < QUIET_MS;
    const mayYetDraw = activity.isStarting || (activity.mayBeShell && (activity.timers > 0 || activity.isEmpty));
    if (!isLoading && !mayYetDraw) return { gaveUp };
    const grace =
      GRACE_MS[
        isFetching || (activity.isEmpty && activity.timers > 0) ? "fetching" : activity.mayBeShell ? "shell" : "full"
      ];
    if (now - parsedAt > Math.min(grace, patienceMs)) return { gaveUp: gaveUp || isFetching };
  }
}
