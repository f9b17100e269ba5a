import { route } from "@/lib/platform/http/route";
import { addressedOrigin } from "@/lib/platform/http/trust";
import { settings } from "@/lib/platform/settings";

// The proxy of MCP Apps: it is sent a card's HTML, shows it in a frame, and passes messages between card and host.
const PAGE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="color-scheme" content="light dark">
<title>Card</title>
<style>html, body, iframe { display: block; width: 100%; height: 100%; margin: 0; border: 0 }</style>
<body>
<script>
const card = document.createElement("iframe");
card.title = "Card content";
card.sandbox = "allow-scripts";
// Without this Chromium asks for images with "Origin: null", to offer cookies, and the server refuses that origin.
card.credentialless = true;
addEventListener("message", ({ source, data }) => {
  if (source === card.contentWindow) parent.postMessage(data, location.origin);
  else if (source !== parent) return;
  else if (data?.method !== "ui/notifications/sandbox-resource-ready") card.contentWindow?.postMessage(data, "*");
  else {
    card.srcdoc = data.params.html;
    document.body.append(card);
  }
});
parent.postMessage({ jsonrpc: "2.0", method: "ui/notifications/sandbox-proxy-ready", params: {} }, location.origin);
</script>
</html>
`;

/**
 * `sandbox` gives the page an opaque origin whatever its frame allows, so a card has no cookie and cannot reach the
 * dashboard. The card inherits the rest: no connections, and no images but our own signed files.
 */
export const handleSandbox = route(
  async ({ headers }) => {
    const origins = new Set([settings().baseUrl, addressedOrigin(headers, settings())]);
    const files = [...origins].map((origin) => `${origin}/api/files/`).join(" ");
    const policy = [
      "sandbox allow-scripts",
      "default-src 'none'",
      "script-src 'unsafe-inline'",
      "style-src 'unsafe-inline'",
      `img-src data: ${files}`,
      `font-src data: ${files}`,
      "base-uri 'none'",
      "form-action 'none'",
      "frame-ancestors 'self'",
    ];
    return new Response(PAGE, {
      headers: {
        "content-type": "text/html; charset=utf-8",
        "content-security-policy": policy.join("; "),
        "referrer-policy": "no-referrer",
        "x-content-type-options": "nosniff",
      },
    });
  },
  { quiet: true },
);
