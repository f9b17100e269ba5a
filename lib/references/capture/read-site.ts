import type { BrowserContext } from "playwright-core";
import type { BrandFontFile } from "@/lib/brand/schemas";
import { mainColorOf } from "../images";
import type { Sighting } from "../page/nodes";
import { framedUrl, isBlank, isBotCheck, isNotFoundPage, isSignInPage, isSignInPath } from "../page/obstacles";
import { readPage, type PageReading } from "../page/read-page";
import type { RenderedPage } from "../page/tree";
import { readFontFiles, readLogo, type Logo } from "./assets";
import { botCheck, captureFailure, hangs, loginWall, notFoundPage } from "./failures";
import { revealContent, watchActivity } from "./in-page";
import { MAX_SCREENSHOT_HEIGHT, render, renderDark, takeScreenshot, type Screenshot, type Tab } from "./render";
import { navigate, settle, watchTraffic, type Visit } from "./visit";

export interface Capture {
  page: RenderedPage;
  reading: PageReading;
  logo?: Sighting<Logo>;
  fontFiles: BrandFontFile[];
  screenshot?: Screenshot;
  darkScreenshot?: Screenshot;
  warnings: string[];
}

const VIDEO_AND_SOUND = ["mp4", "webm", "mov", "m3u8", "mp3"].flatMap((type) => [`*.${type}`, `*.${type}?*`]);

/** Throws for a page that is not the site's own content, and gives the warnings for one that is. */
function checkContent({ url, traffic, proxy }: Visit, page: RenderedPage, gaveUp: boolean): string[] {
  const wasRedirected = new URL(page.url).pathname !== url.pathname;
  const isSignIn = isSignInPage(page, wasRedirected);
  if (isSignIn && !isSignInPath(url.href)) throw loginWall(url, "it shows a sign-in form instead of its content");
  if (isBotCheck(page)) throw botCheck(url);
  if (isNotFoundPage(page)) throw notFoundPage(url);
  const hosts = [...new Set(traffic.missing.map((missing) => URL.parse(missing)?.host).filter(Boolean))].slice(0, 5);
  const unloaded = hosts.length > 0 && `style sheets or scripts from ${hosts.join(", ")} did not load`;
  if (isBlank(page)) {
    if (gaveUp) throw hangs(url);
    throw captureFailure(url, "blank", `shows nothing once it has loaded${unloaded ? `: ${unloaded}` : ""}`);
  }
  return [
    isSignIn && "This is a sign-in (login) page, which shows little of a brand. A home page shows more.",
    gaveUp && "The page did not finish loading in time, and was read as it stood.",
    proxy.isSpent() && "The page reached the download limit, and was read as it stood.",
    unloaded && `Some ${unloaded}, so the page may not look as it does for visitors.`,
  ].filter((warning) => typeof warning === "string");
}

async function open(tab: Tab, visit: Visit) {
  await navigate(visit);
  const { gaveUp } = await settle(visit);
  await tab.page.evaluate(revealContent, MAX_SCREENSHOT_HEIGHT);
  return { visit, gaveUp, light: await render(tab) };
}

export async function readSite(
  context: BrowserContext,
  site: Omit<Visit, "page" | "traffic">,
  withFiles: boolean,
): Promise<Capture> {
  await context.addInitScript(watchActivity);
  const page = await context.newPage();
  const tab = { page, devtools: await context.newCDPSession(page) };
  await tab.devtools.send("Network.enable", { maxTotalBufferSize: 1 });
  await tab.devtools.send("Network.setBlockedURLs", { urls: VIDEO_AND_SOUND });
  const outer = await open(tab, { ...site, page, traffic: watchTraffic(page) });
  const inner = framedUrl(outer.light.page);
  const { visit, gaveUp, light } = inner ? await open(tab, { ...outer.visit, url: inner }) : outer;

  const warnings = checkContent(visit, light.page, gaveUp);
  const { picture } = light.mark;
  const file = picture && (await readLogo(picture.value, light.page, visit.traffic));
  const [screenshot, logoColor] = await Promise.all([
    withFiles ? takeScreenshot(tab, light.page) : undefined,
    file && picture.value.tag !== "svg" ? mainColorOf(file.bytes) : undefined,
  ]);
  const dark = await renderDark(tab, light.signature);
  const darkScreenshot = withFiles && dark ? await takeScreenshot(tab, dark.page) : undefined;
  const { reading, families } = readPage({ light, dark, logoColor });
  const fontFiles = withFiles ? await readFontFiles(visit, families) : [];
  return {
    page: light.page,
    reading,
    logo: file && { ...picture, value: file },
    fontFiles,
    screenshot,
    darkScreenshot,
    warnings,
  };
}
