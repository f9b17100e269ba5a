import type { AppFrameProps } from "@mcp-ui/client";

export type HostStyles = Parameters<AppFrameProps["appBridge"]["setHostContext"]>[0]["styles"];

const FAMILY = "Inter Variable";

function latinFontUrl(): URL | undefined {
  for (const sheet of document.styleSheets) {
    for (const rule of sheet.cssRules) {
      const file =
        rule instanceof CSSFontFaceRule && /url\("([^"]*inter-latin-wght-normal[^"]*)"/.exec(rule.cssText)?.[1];
      if (file) return new URL(file, sheet.href ?? window.location.href);
    }
  }
  return undefined;
}

async function readStyles(): Promise<HostStyles> {
  const url = latinFontUrl();
  if (!url) return undefined;
  const bytes = new Uint8Array(await (await fetch(url)).arrayBuffer());
  const data = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const fonts = `@font-face { font-family: "${FAMILY}"; font-weight: 100 900; src: url(data:font/woff2;base64,${data}) }`;
  return { css: { fonts } };
}

let styles: Promise<HostStyles> | undefined;

/** The page's font, inline since a card can fetch none. Without it a card falls back to the system's. */
export function hostStyles(): Promise<HostStyles> {
  return (styles ??= readStyles().catch(() => undefined));
}
