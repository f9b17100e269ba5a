import { request } from "./client";
import { authorization, basicAuthorization, type Credential, toBase64 } from "./session";
import { stored } from "./storage";
import { pick } from "./values";

interface Endpoints {
  authorizationUrl: string;
  tokenUrl: string;
}

interface PendingSignIn {
  tokenUrl: string;
  clientId: string;
  verifier: string;
  state: string;
  returnTo: string;
}

const pending = stored<PendingSignIn>("pending-sign-in");
const callbackUrl = () => new URL(`${import.meta.env.BASE_URL}oauth-callback`, location.origin).href;

/** Through the app's server, which CORS does not hinder and which knows what a relative address is relative to. */
export function relayed(url: string): string {
  return `${callbackUrl()}/relay?${new URLSearchParams({ url })}`;
}

function toBase64Url(bytes: Uint8Array): string {
  return toBase64(bytes).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

const randomText = () => toBase64Url(crypto.getRandomValues(new Uint8Array(32)));

export async function requestToken(url: string, grant: Record<string, string | undefined>): Promise<Credential> {
  const { client_secret: secret, ...fields } = grant;
  const body = new URLSearchParams(Object.entries(fields).filter((entry): entry is [string, string] => !!entry[1]));
  const headers = new Headers({ accept: "application/json" });
  if (secret) headers.set("authorization", basicAuthorization(fields.client_id ?? "", secret));
  const token = pick((await request(url, { method: "POST", headers, body })).data, "access_token");
  if (typeof token !== "string") throw new Error("The sign-in server gave no access token.");
  return authorization(`Bearer ${token}`);
}

/** The endpoints in an OpenID Connect discovery document. */
export async function discover(url: string): Promise<Endpoints> {
  const { data } = await request(/^https?:/.test(url) ? url : relayed(url), {});
  const [authorizationUrl, tokenUrl] = [pick(data, "authorization_endpoint"), pick(data, "token_endpoint")];
  if (typeof authorizationUrl === "string" && /^https?:/.test(authorizationUrl) && typeof tokenUrl === "string") {
    return { authorizationUrl, tokenUrl };
  }
  throw new Error(`${url} is not an OpenID Connect discovery document.`);
}

/** Leaves for the provider's sign-in page, with PKCE. The provider comes back to /oauth-callback. */
export async function startAuthorization(endpoints: Endpoints, clientId: string, scope: string, returnTo: string) {
  if (!isSecureContext) throw new Error("This way of signing in needs HTTPS, or localhost.");
  const [verifier, state] = [randomText(), randomText()];
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(verifier));
  pending.set({ tokenUrl: endpoints.tokenUrl, clientId, verifier, state, returnTo });
  const url = new URL(endpoints.authorizationUrl);
  const query = {
    response_type: "code",
    client_id: clientId,
    redirect_uri: callbackUrl(),
    code_challenge: toBase64Url(new Uint8Array(digest)),
    code_challenge_method: "S256",
    state,
    ...(scope && { scope }),
  };
  for (const [name, value] of Object.entries(query)) url.searchParams.set(name, value);
  location.assign(url);
}

export async function finishAuthorization(query: URLSearchParams) {
  const started = pending.get();
  pending.set(undefined);
  if (started?.state !== query.get("state")) throw new Error("This sign-in was not started here, or is used up.");
  const code = query.get("code");
  if (!code) throw new Error(query.get("error_description") ?? query.get("error") ?? "The provider gave no code.");
  const credential = await requestToken(started.tokenUrl, {
    grant_type: "authorization_code",
    code,
    client_id: started.clientId,
    code_verifier: started.verifier,
    redirect_uri: callbackUrl(),
  });
  return { credential, returnTo: started.returnTo };
}
