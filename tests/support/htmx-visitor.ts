import { DomUtils, parseDocument } from "htmlparser2";

/** Uses an HTMX app over plain HTTP, as a browser with cookies and no scripts would. */
export function visitorOf(appUrl: string) {
  const cookies = new Map<string, string>();

  async function send(path: string, init: { method?: string; body?: FormData; headers?: Record<string, string> } = {}) {
    const cookie = [...cookies].map((pair) => pair.join("=")).join("; ");
    const response = await fetch(appUrl + path, { ...init, headers: { cookie, ...init.headers }, redirect: "manual" });
    for (const line of response.headers.getSetCookie()) {
      const [, name = "", value = ""] = /^([^=]*)=([^;]*)/.exec(line) ?? [];
      cookies.set(name, value);
    }
    const html = await response.text();
    const document = parseDocument(html);
    const elements = DomUtils.findAll(() => true, document.children);
    const { status, headers } = response;
    return { status, headers, html, elements, text: DomUtils.textContent(document) };
  }

  /** Opens a page and posts to it what its hidden inputs hold, with `values` over them. */
  async function post(path: string, values: Record<string, string>, headers?: Record<string, string>) {
    const hidden = (await send(path)).elements.filter(({ attribs }) => attribs.type === "hidden");
    const body = new FormData();
    for (const { attribs } of hidden) body.set(attribs.name!, attribs.value!);
    for (const [name, value] of Object.entries(values)) body.set(name, value);
    return send(path, { method: "POST", body, headers });
  }

  return { cookies, get: send, post };
}
