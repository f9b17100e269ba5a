import type { Browser, BrowserContext } from "playwright-core";
import { findChromium } from "@/lib/platform/chromium";
import { AppError, messageOf } from "@/lib/platform/errors";
import { settings } from "@/lib/platform/settings";
import { VIEWPORT } from "../page/tree";

const ARGUMENTS = [
  // Pages go through their context's proxy. The browser's own traffic, which has none, resolves no name.
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
  // These two would send UDP past the proxy.
  "--disable-quic",
  "--webrtc-ip-handling-policy=disable_non_proxied_udp",
  "--disable-gpu",
  "--no-pings",
];
/** The server's keys are no business of a process that runs strangers' scripts. */
const INHERITED_VARIABLE =
  /^(?:PATH|HOME|LANG|LC_\w+|TZ|TE?MP(?:DIR)?|XDG_\w+|FONTCONFIG_\w+|LD_LIBRARY_PATH|SYSTEMROOT|\w*APPDATA)$/i;

export function requireChromium(): string {
  const { LAUNCHLOOM_CHROMIUM } = settings();
  const path = findChromium({ LAUNCHLOOM_CHROMIUM, PATH: process.env.PATH });
  if (path) return path;
  const cause = LAUNCHLOOM_CHROMIUM ? "LAUNCHLOOM_CHROMIUM does not name a program" : "none is on PATH";
  throw new AppError("BROWSER_REQUIRED", `Capturing a site needs Chromium or Chrome, and ${cause}.`, {
    suggestions: [
      "Install Chromium (on Debian: apt install chromium), or set LAUNCHLOOM_CHROMIUM to the browser's path.",
      "Without a browser, you can still import a token file or a saved reference.",
    ],
  });
}

export async function launchBrowser(): Promise<Browser> {
  const executablePath = requireChromium();
  const { chromium } = await import("playwright-core");
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => INHERITED_VARIABLE.test(name)));
  // Chromium's sandbox cannot run as root.
  const chromiumSandbox = process.getuid?.() !== 0 && settings().LAUNCHLOOM_CHROMIUM_SANDBOX === "on";
  const signals = { handleSIGTERM: false, handleSIGHUP: false };
  try {
    return await chromium.launch({
      executablePath,
      args: ARGUMENTS,
      env,
      chromiumSandbox,
      timeout: 30_000,
      ...signals,
    });
  } catch (cause) {
    const isSandbox = chromiumSandbox && /sandbox/i.test(messageOf(cause));
    const reason = isSandbox ? "this system does not allow its sandbox" : messageOf(cause).split("\n")[0];
    throw new AppError("BROWSER_REQUIRED", `The browser at ${executablePath} did not start: ${reason}.`, {
      suggestions: [
        isSandbox
          ? "Allow user namespaces, or set LAUNCHLOOM_CHROMIUM_SANDBOX=off where a container isolates it already."
          : "Check that it starts from a terminal, or set LAUNCHLOOM_CHROMIUM to another.",
      ],
      cause,
    });
  }
}

export function openContext(browser: Browser, proxyUrl: string): Promise<BrowserContext> {
  const version = `${browser.version().split(".")[0]}.0.0.0`;
  return browser.newContext({
    // Chromium would otherwise reach loopback addresses directly.
    proxy: { server: proxyUrl, bypass: "<-loopback>" },
    userAgent: `Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/${version} Safari/537.36 Launchloom`,
    viewport: VIEWPORT,
    colorScheme: "light",
    reducedMotion: "reduce",
    acceptDownloads: false,
    serviceWorkers: "block",
  });
}
