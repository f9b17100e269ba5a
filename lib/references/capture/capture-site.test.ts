import type { ServerResponse } from "node:http";
import sharp from "sharp";
import { afterAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { takeSingleton } from "@/lib/platform/singleton";
import { FONT, html, PROSE, serveInventedSite, type Pages } from "@/tests/support/invented-site";
import { serveOnLoopback } from "@/tests/support/loopback";
import { mainColorOf } from "../images";
import { brandOf } from "../reading/reading";
import { launchBrowser } from "./browser";
import { captureSite, type CaptureOptions } from "./capture-site";

const pages: Pages = {};
const unlisted = await serveOnLoopback((_request, response) => response.end("secret"));
const site = await serveInventedSite(pages);
const browser = await launchBrowser();
afterAll(async () => {
  await browser.close();
  for (const server of [site, unlisted]) server.close();
});

const policy = { allowHosts: [site.host], allowPublic: false };
const redirectTo = (location: string) => (response: ServerResponse) => response.writeHead(302, { location }).end();
const CONTENT = `<h1>Office plants</h1><p>${PROSE}</p>`;
const button = (style: string, label = "Start") => `<a class="btn" href="/x" style="${style}">${label}</a>`;

function capture(page: Pages[string], options: Partial<CaptureOptions> = {}) {
  pages["/page"] = page;
  return captureSite(`${site.url}/page`, { browser, policy, ...options });
}
const brandIn = async (page: string) => brandOf((await capture(page)).reading);

describe("a whole page", () => {
  it("gives every part of the brand, past a dark header, a menu icon and a cookie banner", async () => {
    const { reading, logo, fontFiles, warnings } = await captureSite(site.host, { browser, policy, withFiles: true });
    expect(brandOf(reading)).toMatchObject({
      name: "Fernway",
      description: "Plant care for offices.",
      colors: { primary: "#15803d", background: "#fbfaf5", text: "#1f2937" },
      darkColors: { primary: "#34d17c", background: "#0c1410", text: "#e7efe9" },
      fonts: { heading: "Fraunces", body: "Fern Sans" },
      typeScale: { sm: { fontSize: 13 }, base: { fontSize: 16, lineHeight: 24 }, xl: { fontSize: 56 } },
      radii: { md: 10, lg: 16 },
      spacing: expect.arrayContaining([16, 24, 48]),
      shadows: { md: "rgba(0, 0, 0, 0.1) 0px 4px 12px 0px" },
    });
    expect(JSON.stringify(brandOf(reading))).not.toMatch(/#2563eb|#1d4ed8/);
    expect(Buffer.from(logo?.value.bytes ?? []).toString()).toMatch(/<circle[^>]* fill="rgb\(122, 217, 161\)"/);
    expect(fontFiles).toMatchObject([{ family: "Fern Sans", weight: "100 900", format: "woff2" }]);
    expect(FONT.equals(fontFiles[0].bytes)).toBe(true);
    expect(warnings).toEqual([]);
  });
});

describe("the primary colour", () => {
  const links = '<a href="/x" style="color: #2563eb">A link</a> '.repeat(40);
  it.each([
    ["a gradient's first stop", "#7c3aed", button("background: linear-gradient(#7c3aed, #db2777)")],
    ["a colour in any syntax", "#ff0000", button("background: color-mix(in srgb, hwb(0 0% 0%), color(srgb 1 0 0))")],
    ["one call to action over many links", "#e11d48", button("background: #e11d48") + links],
    ["an outline with no fill", "#0d9488", button("background: transparent; border: 2px solid; color: #0d9488")],
    ["black on a monochrome page", "#000000", `${button("background: #000")}<b style="background: red">New</b>`],
    ["no browser's default", "#1f2937", '<a href="/x">A link</a><button style="padding: 9px">A button</button>'],
    [
      "what is drawn, over a variable that is not",
      "#ea580c",
      `<style>:root { --primary: #0d6efd }</style>${button("background: #ea580c")}`,
    ],
    ["a declared one where none is drawn", "#ea580c", "<style>body { --acme-brand-color: #ea580c }</style>"],
    [
      "the site's own, over another company's button",
      "#9333ea",
      `<p class="facebook">${button("background: #1877f2", "Share").repeat(3)}</p>${button("background: #9333ea")}`,
    ],
    [
      "the site's own, over a cookie notice, a chat launcher and buttons that delete",
      "#0a7d55",
      `<div>We use cookies. ${button("background: #1d70b8", "Accept all").repeat(2)}</div>
      ${button("background: #1f8ded; position: fixed; right: 9px; bottom: 9px; padding: 18px", "Chat")}
      ${button("background: #dc2626", "Delete").repeat(6)}${button("background: #0a7d55")}`,
    ],
    [
      "the flat colour that a gradient shades",
      "#e91e63",
      `${button("background: linear-gradient(#ec407a, #d81b60)")}<a href="/x" style="color: #e91e63">More</a>`,
    ],
    [
      "a layer inside a web component",
      "#6750a4",
      `<x-button role="button" style="display: inline-block; position: relative; padding: 12px 24px">
        <template shadowrootmode="open"><i style="position: absolute; inset: 0; background: #6750a4"></i><slot></slot></template>
        Start</x-button>`,
    ],
  ])("is %s", async (_case, primary, body) => {
    expect((await brandIn(html("", CONTENT + body))).colors?.primary).toBe(primary);
  });
});

describe("other pages", () => {
  it("waits for a dark app that a script draws late, and takes no icon font for text", async () => {
    const app = `<div style="min-height: 100vh; background: #0b0f19; color: #e5e7eb; font-family: __Open_Sans_1a2b3c">
      ${CONTENT}<p style="font-family: 'Material Icons'">${"settings ".repeat(90)}</p>${button("background: #f59e0b")}</div>`;
    const script = `setTimeout(() => (document.body.innerHTML = ${JSON.stringify(app)}), 700)`;
    const brand = await brandIn(html("", `<p>Loading…</p><script>${script}</script>`));
    expect(brand.colors).toEqual({ primary: "#f59e0b", background: "#0b0f19", text: "#e5e7eb" });
    expect(brand.fonts).toEqual({ heading: "Open Sans", body: "Open Sans" });
    expect(brand.darkColors).toBeUndefined();
  });

  it("finds a dark theme that a class turns on, and takes no icon or customer's logo for its own", async () => {
    const icon = '<svg width="24" height="24"><circle r="12" fill="red"/></svg>';
    const nav = `<nav><ul><li><a href="/">${icon} Home</a></li></ul><a href="/cart">${icon}</a></nav>`;
    const customers = `<div class="logos">${icon.replace("24", "90").repeat(4)}</div>`;
    const page = html(
      ".dark body { background: #101010; color: #eee }",
      `${nav}<div style="height: 90px"></div>${customers}${CONTENT}`,
    );
    const { reading, logo } = await capture(page);
    expect(brandOf(reading).darkColors).toMatchObject({ background: "#101010", text: "#eeeeee" });
    expect(logo).toBeUndefined();
  });

  it("takes a logo file, and its colour where the page has no other", async () => {
    const png = await sharp({ create: { width: 120, height: 40, channels: 3, background: "#d6336c" } })
      .png()
      .toBuffer();
    pages["/mark.png"] = (response) => response.writeHead(200, { "content-type": "image/png" }).end(png);
    const { reading, logo } = await capture(
      html("", `<header><img src="/mark.png" alt="Acme logo"></header>${CONTENT}`),
    );
    expect(brandOf(reading)).toMatchObject({ name: "Acme", colors: { primary: "#d6336c" } });
    expect(png.equals(logo?.value.bytes ?? Buffer.of())).toBe(true);
  });

  it("follows a frame that fills the page, to content that fades in and a logo kept in a sprite", async () => {
    const sprite =
      '<svg xmlns="http://www.w3.org/2000/svg"><symbol id="mark"><rect width="120" height="40" fill="#0a7d55"/></symbol></svg>';
    pages["/sprite.svg"] = (response) => response.writeHead(200, { "content-type": "image/svg+xml" }).end(sprite);
    pages["/inner"] = html(
      "body { opacity: 0; font-family: Lexicon }",
      `<header><a href="/"><svg width="120" height="40"><use href="/sprite.svg#mark"/></svg></a></header>${CONTENT}
      <script>setTimeout(() => (document.body.style.opacity = 1), 700)</script>`,
    );
    const { reading, logo } = await capture(
      html("", '<iframe src="/inner" style="width: 100%; height: 100vh"></iframe>'),
    );
    expect(reading["fonts.body"]?.value).toBe("Lexicon");
    expect(await mainColorOf(logo?.value.bytes ?? Buffer.of())).toBe("#0a7d55");
  });

  it("looks behind a loading screen that never lifts", async () => {
    const screen = '<div id="preloader" style="position: fixed; inset: 0; background: #111"></div>';
    expect((await brandIn(html("", CONTENT + screen))).colors?.background).toBe("#ffffff");
  });

  it("reads a page that a stalled script holds up, and says so", async () => {
    pages["/stall.js"] = () => {};
    const page = html("", CONTENT + button("background: #e11d48"), '<script src="/stall.js"></script>');
    const { reading, warnings } = await capture(page, { patienceMs: 4000 });
    expect(reading["colors.primary"]?.value).toBe("#e11d48");
    expect(warnings[0]).toContain("did not finish loading");
  });
});

describe("the guard", () => {
  it("keeps the page's own requests from a host that is not allowed", async () => {
    const { url, host } = unlisted;
    const script = `fetch("${url}/fetch"); new WebSocket("ws://${host}/socket")`;
    const body = `<link rel="stylesheet" href="${url}/a.css"><img src="${url}/a.png"><iframe src="${url}/frame"></iframe>`;
    const { warnings } = await capture(html("", `${CONTENT}${body}<script>${script}</script>`));
    expect(warnings).toEqual([expect.stringContaining(host)]);
    expect(unlisted.requests).toEqual([]);
  });

  it.each([
    ["a redirect", redirectTo(unlisted.url)],
    ["a script", `<script>location = "${unlisted.url}"</script>`],
  ])("refuses where %s leads to one", async (_case, page) => {
    await expect(capture(page)).rejects.toMatchObject({ code: "ADDRESS_REFUSED" });
    expect(unlisted.requests).toEqual([]);
  });

  it("stops at the byte limit", async () => {
    const page = html("", `<!--${"x".repeat(2_000_000)}-->${CONTENT}`);
    await expect(capture(page, { maxBytes: 100_000 })).rejects.toThrow("larger than the limit of 98 kB");
  });
});

describe("limits", () => {
  it("refuses a page of more than 150,000 elements", async () => {
    const page = html("", `${CONTENT}<div hidden>${"<i></i>".repeat(150_000)}</div>`);
    await expect(capture(page)).rejects.toThrow("has more than 150,000 elements");
  });

  it("keeps the top 6,000 pixels and 16 font files, and no logo over 5 MB", async () => {
    const png = await sharp({ create: { width: 120, height: 40, channels: 3, background: "#d6336c" } })
      .png()
      .toBuffer();
    pages["/heavy.png"] = (response) =>
      response.writeHead(200, { "content-type": "image/png" }).end(Buffer.concat([png, Buffer.alloc(5 * 2 ** 20)]));
    const faces = Array.from(
      { length: 17 },
      (_, index) => `@font-face { font-family: Fern; font-weight: ${300 + 10 * index}; src: url(/fern.woff2) }`,
    );
    const page = html(
      `${faces.join("")} body { font-family: Fern; height: 9000px }`,
      `<header><img src="/heavy.png" alt="Acme logo"></header>${CONTENT}`,
    );
    const { screenshot, fontFiles, logo } = await capture(page, { withFiles: true });
    expect((await sharp(screenshot?.bytes).metadata()).height).toBe(6000);
    expect(fontFiles).toHaveLength(16);
    expect(logo).toBeUndefined();
  });
});

describe("a page that cannot be read", () => {
  const answer =
    (status: number, type = "text/html") =>
    (response: ServerResponse) =>
      response.writeHead(status, { "content-type": type }).end("%PDF-1.4");
  pages["/login"] = html("", '<form><input name="user"><input type="password"><button>Sign in</button></form>');

  it.each([
    ["answered 404 Not Found", answer(404)],
    ["is behind a login wall: it answered 401", answer(401)],
    ["is behind a login wall: it shows a sign-in form", redirectTo("/login")],
    ["is behind a login wall", html("", '<h1>Sign in to continue</h1><input type="email">')],
    ["shows a 404", html("", "<h1>Page not found</h1>")],
    ["is a PDF", answer(200, "application/pdf")],
    ["is a file (application/zip)", answer(200, "application/zip")],
    ["redirects more than 10 times", redirectTo("/page")],
    ["shows a check for robots", html("", "<h1>Just a moment…</h1>")],
    ["shows nothing", html("", "")],
  ])("%s", async (message, page) => {
    await expect(capture(page)).rejects.toThrow(message);
  });

  it.each([
    ["never answers", () => {}],
    ["never yields", html("", `${CONTENT}<script>for (;;);</script>`)],
  ])("times out if it %s", async (_case, page) => {
    await expect(capture(page, { patienceMs: 600 })).rejects.toThrow("timed out");
  });

  it("says when there is no browser", async () => {
    vi.stubEnv("PATH", "");
    vi.stubEnv("LAUNCHLOOM_CHROMIUM", "/no/such/browser");
    takeSingleton("settings");
    onTestFinished(() => {
      vi.unstubAllEnvs();
      takeSingleton("settings");
    });
    await expect(captureSite(site.url, { policy })).rejects.toMatchObject({ code: "BROWSER_REQUIRED" });
  });
});
