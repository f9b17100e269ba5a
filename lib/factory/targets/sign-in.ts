import type { SecurityScheme, UiModel } from "../model/schema";
import { summarize } from "./words";

const DESCRIPTION_LENGTH = 200;

export interface SignInMethod {
  kind: string;
  label: string;
  description?: string;
  keys?: { label: string; in: string; name: string; prefix?: string }[];
  scopes?: string[];
  authorizationUrl?: string;
  tokenUrl?: string;
  discoveryUrl?: string;
}

type ApiKeyScheme = Extract<SecurityScheme, { kind: "apiKey" }>;

const BEARER_KEY = { label: "Access token", in: "header", name: "Authorization", prefix: "Bearer " };

const keyOf = ({ label, in: part, name, prefix }: ApiKeyScheme) => ({ label, in: part, name, prefix });

/** An address on the API's own server becomes relative, so that it follows API_BASE_URL. */
function relativeUrl({ app }: UiModel, url: string): string {
  return app.apiBaseUrl && url.startsWith(`${app.apiBaseUrl}/`) ? url.slice(app.apiBaseUrl.length + 1) : url;
}

/** The keys that most operations want along with this one. */
function companionsOf(model: UiModel, scheme: ApiKeyScheme): ApiKeyScheme[] {
  const sets = model.operations.flatMap(({ security }) => security.filter((set) => set.includes(scheme.id)));
  const isCompanion = (id: string) => sets.filter((set) => set.includes(id)).length > sets.length / 2;
  return model.security.filter(
    (other): other is ApiKeyScheme => other.kind === "apiKey" && (other === scheme || isCompanion(other.id)),
  );
}

function methodsOf(model: UiModel, scheme: SecurityScheme): SignInMethod[] {
  const about = { label: scheme.label, description: summarize(scheme.description, DESCRIPTION_LENGTH) };
  if (scheme.kind === "basic") return [{ kind: "basic", ...about, label: "Username and password" }];
  if (scheme.kind === "bearer") return [{ kind: "keys", ...about, keys: [BEARER_KEY] }];
  if (scheme.kind === "apiKey") {
    const keys = companionsOf(model, scheme);
    return keys[0] === scheme ? [{ kind: "keys", ...about, keys: keys.map(keyOf) }] : [];
  }
  const { scopes, password, clientCredentials, pkce, discoveryUrl } = scheme;
  const url = (address: string) => relativeUrl(model, address);
  return [
    password && { kind: "password", label: "Username and password (OAuth)", tokenUrl: url(password.tokenUrl), scopes },
    pkce && {
      kind: "pkce",
      label: "Single sign-on (OAuth)",
      authorizationUrl: url(pkce.authorizationUrl),
      tokenUrl: url(pkce.tokenUrl),
      scopes,
    },
    discoveryUrl && {
      kind: "openId",
      label: "Single sign-on (OpenID Connect)",
      discoveryUrl: url(discoveryUrl),
      scopes: scopes.length > 0 ? scopes : ["openid"],
    },
    clientCredentials && {
      kind: "clientCredentials",
      label: "Client credentials (OAuth)",
      tokenUrl: url(clientCredentials.tokenUrl),
      scopes,
    },
    { kind: "keys", label: "Access token", keys: [BEARER_KEY] },
  ].filter((method) => typeof method === "object");
}

/** The app's `SignInMethod`s. The last is for headers that the document does not declare. */
export function signInMethods(model: UiModel): SignInMethod[] {
  const declared = model.security.flatMap((scheme) => methodsOf(model, scheme));
  const methods = new Map<string, SignInMethod>();
  for (const method of [...declared, { kind: "headers", label: "Custom headers" }]) {
    const identity = JSON.stringify({ ...method, label: undefined, description: undefined });
    if (!methods.has(identity)) methods.set(identity, method);
  }
  return [...methods.values()];
}

/** The addresses that the app's server may relay sign-in requests to. */
export function signInUrls(model: UiModel): unknown[] {
  const urls = signInMethods(model).flatMap((method) => [
    method.authorizationUrl,
    method.tokenUrl,
    method.discoveryUrl,
  ]);
  return [...new Set(urls.filter(Boolean))];
}
