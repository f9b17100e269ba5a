import { readFileSync } from "node:fs";
import type { ServerResponse } from "node:http";
import { serveOnLoopback, type LoopbackServer } from "./loopback";

export const PROSE =
  "We choose, deliver and look after the plants in your office, and replace any that do not thrive. " +
  "A gardener calls every fortnight to water, feed and prune, so nobody on your team has to remember to.";

export const FONT = readFileSync(
  new URL("../../node_modules/@fontsource-variable/inter/files/inter-latin-wght-normal.woff2", import.meta.url),
);

export const html = (css: string, body: string, head = "") =>
  `<!doctype html><html><head><meta charset="utf-8">${head}<style>
  body { margin: 0; font: 16px/1.5 Lato, sans-serif; color: #1f2937 }
  .btn { display: inline-block; padding: 12px 24px; border: 0; font: inherit; color: white; text-decoration: none }
  ${css}</style></head><body>${body}</body></html>`;

/** A page with something of everything, and with traps: a dark header, stray icons and a cookie banner. */
const HOME = html(
  `@font-face { font-family: "Fern Sans"; font-weight: 100 900; src: url(/fern.woff2) format("woff2") }
  body { font-family: "Fern Sans", sans-serif; background: #fbfaf5 }
  header { display: flex; gap: 32px; align-items: center; height: 64px; padding: 0 48px; background: #111827 }
  header a { display: flex; gap: 8px; align-items: center; color: white; text-decoration: none }
  header .leaf { fill: #7ad9a1 }
  main { padding: 64px 48px }
  h1, h2 { margin: 0 0 16px; font-family: Fraunces, serif; line-height: 1.2 } h1 { font-size: 56px } h2 { font-size: 24px }
  p { max-width: 640px; margin: 0 0 24px } small { font-size: 13px }
  #start { position: absolute; left: 48px; top: 330px; background: oklch(0.527 0.137 150.1); border-radius: 10px }
  .cards { display: flex; gap: 24px; margin-top: 140px }
  .cards div { padding: 24px; background: white; border-radius: 16px; box-shadow: 0 4px 12px rgb(0 0 0 / 0.1) }
  .band { height: 500px; margin-top: 48px; border-radius: 16px; background: #f6c667 }
  aside { position: fixed; inset: auto 0 0; padding: 24px; background: #1d4ed8 } aside .btn { background: #2563eb }
  @media (prefers-color-scheme: dark) {
    body { background: #0c1410; color: #e7efe9 } .cards div { background: #16221b } #start { background: #34d17c }
  }`,
  `<header>
    <button aria-label="Menu"><svg width="20" height="20"><rect width="20" height="20"/></svg></button>
    <a href="/"><svg width="32" height="32" viewBox="0 0 8 8"><circle class="leaf" cx="4" cy="4" r="4"/></svg>Fernway</a>
    <a href="/pricing">Pricing</a>
  </header>
  <main>
    <h1>Plants that look after themselves</h1><p>${PROSE}</p><a id="start" class="btn" href="/start">Book a visit</a>
    <section class="cards">
      ${["Chosen", "Delivered", "Tended"].map((title) => `<div><h2>${title}</h2><p>${PROSE}</p><small>From £9</small></div>`).join("")}
    </section>
    <div class="band"></div>
  </main>
  <aside>We use cookies. <button class="btn">Accept all</button> <button class="btn">Reject all</button></aside>`,
  `<title>Office plants | Fernway</title><meta name="description" content="Plant care for offices.">`,
);

export type Pages = Record<string, string | ((response: ServerResponse) => unknown)>;

/** Serves Fernway's home page at `/`, and the given pages beside it. None of them refers to another host. */
export function serveInventedSite(pages: Pages = {}): Promise<LoopbackServer> {
  const own: Pages = { "/": HOME, "/fern.woff2": (response) => response.end(FONT) };
  return serveOnLoopback(({ url = "" }, response) => {
    const page = pages[url] ?? own[url];
    if (typeof page === "function") page(response);
    else response.writeHead(page === undefined ? 404 : 200, { "content-type": "text/html" }).end(page);
  });
}
