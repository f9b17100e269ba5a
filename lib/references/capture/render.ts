import type { CDPSession, Page } from "playwright-core";
import { findBrandMark } from "../page/logo";
import { findOverlays } from "../page/obstacles";
import type { Rendering } from "../page/read-page";
import { buildPage, STYLE_NAMES, VIEWPORT, type PageNode, type RenderedPage } from "../page/tree";
import { readTheme, stopTransitions, switchToDark } from "./in-page";

export const MAX_SCREENSHOT_HEIGHT = 6000;

export interface Tab {
  page: Page;
  devtools: CDPSession;
}

export interface Screenshot {
  /** A JPEG. */
  bytes: Uint8Array;
  height: number;
}

/** One call gives every box and computed style, shadow trees included, and the page's scripts cannot alter it. */
async function snapshot({ devtools }: Tab): Promise<RenderedPage> {
  return buildPage(await devtools.send("DOMSnapshot.captureSnapshot", { computedStyles: [...STYLE_NAMES] }));
}

/** Hides it without answering it, so no consent is given on anybody's behalf. */
async function hide({ devtools }: Tab, node: PageNode): Promise<void> {
  const { object } = await devtools.send("DOM.resolveNode", { backendNodeId: node.handle });
  const functionDeclaration = "function () { this.style.setProperty('display', 'none', 'important'); }";
  await devtools.send("Runtime.callFunctionOn", { objectId: object.objectId, functionDeclaration });
}

export async function render(tab: Tab): Promise<Rendering & { signature: string }> {
  const theme = await tab.page.evaluate(readTheme);
  let page = await snapshot(tab);
  const overlays = findOverlays(page);
  if (overlays.length > 0) {
    // An overlay may have removed itself since the snapshot.
    await Promise.allSettled(overlays.map((node) => hide(tab, node)));
    page = await snapshot(tab);
  }
  return { ...theme, page, mark: findBrandMark(page) };
}

/** The page as it looks when asked for a dark theme, if that changes it. It is not changed back. */
export async function renderDark(tab: Tab, lightSignature: string): Promise<Rendering | undefined> {
  const hasChanged = async () => (await tab.page.evaluate(readTheme)).signature !== lightSignature;
  await tab.page.emulateMedia({ colorScheme: "dark" });
  if (await hasChanged()) return render(tab);
  await tab.page.evaluate(switchToDark);
  return (await hasChanged()) ? render(tab) : undefined;
}

export async function takeScreenshot(tab: Tab, page: RenderedPage): Promise<Screenshot> {
  await tab.page.evaluate(stopTransitions);
  const height = Math.min(Math.floor(page.height), MAX_SCREENSHOT_HEIGHT);
  const { data } = await tab.devtools.send("Page.captureScreenshot", {
    format: "jpeg",
    quality: 88,
    captureBeyondViewport: height > VIEWPORT.height,
    clip: { x: 0, y: 0, width: VIEWPORT.width, height, scale: 1 },
  });
  return { bytes: Buffer.from(data, "base64"), height };
}
