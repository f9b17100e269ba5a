import type { Settings } from "../settings";

export function securityHeaders({ baseUrl }: Settings): Record<string, string> {
  return {
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
    "permissions-policy": "camera=(), microphone=(), geolocation=(), payment=()",
    ...(baseUrl.startsWith("https:") && { "strict-transport-security": "max-age=31536000" }),
  };
}

/** For a route's answer, should a browser ever show it. A route that serves a document sets its own. */
export const ROUTE_POLICY = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'";

/**
 * Only a script with this response's nonce runs, and a page can send nothing to another host. Inline styles stay
 * allowed, since a brand's colours and fonts are shown through them.
 */
export function pagePolicy({ baseUrl }: Settings, nonce: string): string {
  // File links name the configured address, which on loopback the page may spell another way.
  const own = `'self' ${baseUrl}`;
  return [
    "default-src 'none'",
    `script-src 'nonce-${nonce}' 'strict-dynamic'${process.env.NODE_ENV === "development" ? " 'unsafe-eval'" : ""}`,
    "style-src 'self' 'unsafe-inline'",
    `img-src ${own} data: blob:`,
    `font-src ${own} data:`,
    `connect-src ${own}`,
    `frame-src ${own}`,
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join("; ");
}
