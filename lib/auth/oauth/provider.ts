import { generateKeyPairSync } from "node:crypto";
import Provider, { errors, type Configuration, type KoaContextWithOIDC } from "oidc-provider";
import { instanceSecret } from "@/lib/platform/database/instance-values";
import { AppError } from "@/lib/platform/errors";
import { log } from "@/lib/platform/log";
import { settings } from "@/lib/platform/settings";
import { asyncSingleton } from "@/lib/platform/singleton";
import { fetchClientDocument } from "./clients";
import { CLIENT_AUTH_METHODS, ENDPOINTS, mcpResource, SCOPES } from "./metadata";
import { IDLE_CONNECTION_SECONDS, recordStore } from "./store";

const HOUR_SECONDS = 3600;

const consentPath = (requestId: string): string => `/consent/${requestId}`;

const escapeHtml = (text: string) => text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** For a request that cannot be trusted to say where its error should go. */
const renderError: Configuration["renderError"] = (context, { error, error_description = "" }, thrown) => {
  const detail = thrown.cause instanceof AppError ? [thrown.cause.message, ...(thrown.cause.suggestions ?? [])] : [];
  context.type = "html";
  context.body = `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width">
<meta name="color-scheme" content="light dark"><title>Cannot connect · Launchloom</title>
<main style="font: 15px/1.5 system-ui; max-width: 28rem; margin: 16vh auto; padding: 0 1rem; overflow-wrap: anywhere">
<h1 style="font-size: 20px">This client cannot be connected</h1>
<p>${escapeHtml(`${error_description} (${error}). ${detail.join(" ")}`)}</p>
<p>Remove Launchloom from the client, add it again, and sign in when it asks.</p></main></html>`;
};

const features: Configuration["features"] = {
  registration: { enabled: true, issueRegistrationAccessToken: false },
  clientIdMetadataDocument: { enabled: true, ack: "draft-03" },
  revocation: { enabled: true, allowedPolicy: (_context, client, token) => token.clientId === client.clientId },
  resourceIndicators: {
    enabled: true,
    defaultResource: mcpResource,
    useGrantedResource: () => true,
    getResourceServerInfo(_context, resource) {
      if (resource !== mcpResource()) throw new errors.InvalidTarget(`the only resource here is ${mcpResource()}`);
      return { scope: SCOPES.join(" "), audience: resource, accessTokenFormat: "opaque" };
    },
  },
  devInteractions: { enabled: false },
  dPoP: { enabled: false },
  pushedAuthorizationRequests: { enabled: false },
  rpInitiatedLogout: { enabled: false },
  userinfo: { enabled: false },
};

async function createProvider(): Promise<Provider> {
  const provider = new Provider(settings().baseUrl, {
    adapter: recordStore,
    features,
    routes: ENDPOINTS,
    responseTypes: ["code"],
    clientAuthMethods: [...CLIENT_AUTH_METHODS],
    clientDefaults: { id_token_signed_response_alg: "ES256" },
    clientBasedCORS: () => false,
    // The provider insists on a key. Tokens are opaque and no ID token is issued, so it never signs anything.
    jwks: { keys: [generateKeyPairSync("ec", { namedCurve: "P-256" }).privateKey.export({ format: "jwk" })] },
    cookies: { keys: [await instanceSecret("oauth-cookies")] },
    fetch: (url) => fetchClientDocument(String(url)),
    findAccount: (_context, accountId) => ({ accountId, claims: () => ({ sub: accountId }) }),
    interactions: { url: (_context, { uid }) => consentPath(uid) },
    pkce: { required: () => true },
    issueRefreshToken: () => true,
    rotateRefreshToken: true,
    expiresWithSession: () => false,
    ttl: {
      AccessToken: () => settings().LAUNCHLOOM_ACCESS_TOKEN_SECONDS,
      RefreshToken: IDLE_CONNECTION_SECONDS,
      // A connection ends by disuse or by being revoked, not by age.
      Grant: 40 * IDLE_CONNECTION_SECONDS,
      Interaction: HOUR_SECONDS,
      Session: HOUR_SECONDS,
    },
    renderError,
  });
  // The bridge sets the forwarded headers from the configured address.
  provider.proxy = true;
  provider.on("server_error", (_context: KoaContextWithOIDC, err: Error) => log().error({ err }, "OAuth failed"));
  return provider;
}

export function oauthProvider(): Promise<Provider> {
  return asyncSingleton("oauth-provider", createProvider);
}
