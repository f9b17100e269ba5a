import type { SecurityScheme } from "../model/operations";
import { humanise } from "../model/words";
import { objectOf, pointerTo, proseOf, textOf, type JsonObject } from "./json";
import type { ReadContext } from "./endpoints";

/** OpenAPI has no key for a prefix such as "Token ", so documents state it in the description. */
function prefixIn(description: string): string | undefined {
  const stated =
    /(?:prefix(?:ed)?|prepend(?:ed)?)(?: with| by)?(?: the word)?:? *["'`“](\w+):? ?["'`”]/i.exec(description) ??
    /["'`“](\w+):? ?["'`”] prefix/i.exec(description) ??
    /\b(Bearer|Token|token|ApiKey|Api-Key|Key|JWT|Bot|SSWS) +(?:[<{[$]|x{3}|YOUR|your[_-]|\w*\d{3})/.exec(
      description,
    ) ??
    /\b(Bearer)\b/.exec(description);
  return stated ? `${stated[1]} ` : undefined;
}

function readOAuth(scheme: JsonObject) {
  const flows = objectOf(scheme.flows);
  const tokenFlow = (flow: unknown) => {
    const tokenUrl = textOf(objectOf(flow).tokenUrl);
    return tokenUrl ? { tokenUrl } : undefined;
  };
  const code = tokenFlow(flows.authorizationCode);
  const authorizationUrl = textOf(objectOf(flows.authorizationCode).authorizationUrl);
  return {
    scopes: [...new Set(Object.values(flows).flatMap((flow) => Object.keys(objectOf(objectOf(flow).scopes))))],
    password: tokenFlow(flows.password),
    clientCredentials: tokenFlow(flows.clientCredentials),
    pkce: code && authorizationUrl ? { ...code, authorizationUrl } : undefined,
    discoveryUrl: textOf(scheme.openIdConnectUrl),
  };
}

function readScheme(id: string, scheme: JsonObject): SecurityScheme | undefined {
  const common = { id, label: humanise(id), description: proseOf(scheme.description) };
  const [name, place] = [textOf(scheme.name), scheme.in];
  if (scheme.type === "oauth2" || scheme.type === "openIdConnect")
    return { ...common, kind: "oauth2", ...readOAuth(scheme) };
  if (scheme.type === "apiKey" && name && (place === "header" || place === "query" || place === "cookie")) {
    const hint = `${textOf(scheme.description) ?? ""} ${/bearer|jwt/i.test(id) ? "Bearer" : ""}`;
    return {
      ...common,
      kind: "apiKey",
      in: place,
      name,
      prefix: /^authorization$/i.test(name) ? prefixIn(hint) : undefined,
    };
  }
  const word = scheme.type === "http" ? textOf(scheme.scheme) : undefined;
  if (!word || /^(digest|negotiate|ntlm)$/i.test(word)) return undefined;
  if (/^basic$/i.test(word)) return { ...common, kind: "basic" };
  if (/^bearer$/i.test(word)) return { ...common, kind: "bearer" };
  return { ...common, kind: "apiKey", in: "header", name: "Authorization", prefix: `${word} ` };
}

export function readSecurity({ file, root, references, notes }: ReadContext): SecurityScheme[] {
  return Object.entries(references.follow(objectOf(root.components).securitySchemes) ?? {}).flatMap(([id, value]) => {
    const scheme = readScheme(id, references.follow(value) ?? {});
    if (!scheme) {
      const place = pointerTo(`${file}#/components/securitySchemes`, id);
      notes.warn(
        `${place}: the app cannot sign in this way. Describe a header for it under "security" in the overrides.`,
      );
    } else if (scheme.kind === "apiKey" && scheme.prefix) {
      notes.decide(
        `The ${scheme.name} header of ${id} begins "${scheme.prefix}", because the document describes it so.`,
      );
    }
    return scheme ?? [];
  });
}
