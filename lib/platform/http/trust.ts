import { AppError } from "../errors";
import { invalidSettings, type Settings } from "../settings";

const LOOPBACK_NAMES = new Set(["localhost", "127.0.0.1", "[::1]"]);

export const isLoopback = (url: URL | null): boolean => url !== null && LOOPBACK_NAMES.has(url.hostname);

/** Without Google there is only the local owner, who is not to be reached from other machines. */
export function assertServable({ baseUrl, GOOGLE_CLIENT_ID }: Settings): void {
  if (GOOGLE_CLIENT_ID || isLoopback(new URL(baseUrl))) return;
  throw invalidSettings([
    "LAUNCHLOOM_URL must be on localhost unless GOOGLE_CLIENT_ID and GOOGLE_CLIENT_SECRET are set",
  ]);
}

/** Our origin as this request spells it, which on loopback may be 127.0.0.1 where the settings say localhost. */
export function addressedOrigin(headers: Headers, { baseUrl }: Settings): string {
  const addressed = URL.parse(`http://${headers.get("host")}`);
  return addressed && isLoopback(addressed) && isLoopback(new URL(baseUrl)) ? addressed.origin : baseUrl;
}

/** The Host check defeats DNS rebinding; the Origin check keeps other sites from acting with the user's cookie. */
export function checkHostAndOrigin(headers: Headers, { baseUrl, GOOGLE_CLIENT_ID }: Settings): void {
  const base = new URL(baseUrl);
  const host = headers.get("host") ?? "";
  const addressed = /^[\w.:[\]-]+$/.test(host) ? URL.parse(`${base.protocol}//${host}`) : null;
  const isPublicHost = GOOGLE_CLIENT_ID !== undefined && addressed?.hostname === base.hostname;
  if (!isLoopback(addressed) && !isPublicHost) {
    throw new AppError("FORBIDDEN", `This server does not answer to the host "${host}".`, {
      suggestions: [`Use ${baseUrl}.`, "To serve another address, set LAUNCHLOOM_URL and turn on Google sign-in."],
    });
  }
  const origin = headers.get("origin");
  if (origin === null || origin === base.origin) return;
  // On loopback, localhost and 127.0.0.1 are one site; another port there is another program.
  const from = URL.parse(origin);
  if (isLoopback(addressed) && isLoopback(from) && from?.port === addressed?.port) return;
  throw new AppError("FORBIDDEN", `Requests from the origin "${origin}" are not accepted.`, {
    suggestions: [`Call from a page on ${baseUrl}, or from a program that sends no Origin header.`],
  });
}

/** A second guard for the cookie, for when something between the browser and us has dropped the Origin header. */
export function refuseCrossSiteWrite({ method, headers }: Request): void {
  if (method === "GET" || method === "HEAD" || headers.has("origin") || !headers.has("cookie")) return;
  if (!["cross-site", "same-site"].includes(headers.get("sec-fetch-site") ?? "")) return;
  throw new AppError("FORBIDDEN", "A write with the sign-in cookie must come from one of this server's own pages.", {
    suggestions: ["From anywhere else, send a token and no cookie."],
  });
}
