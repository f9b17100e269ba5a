import type { Parameter, SecurityScheme } from "../model/schema";
import { humanise, snake } from "../model/words";
import type { Endpoint } from "../reading/api";
import type { Context } from "./draft";

const CREDENTIAL = /(^|_)(authorization|api_?key|api_(token|username|user|secret)|(access|auth|private)_token)$/;
const WEAK_CREDENTIAL = /^(key|token|appid|app_id|client_id|client_secret|(org|organization|tenant|company)_id)$/;
/** Schemes that accompany a sign-in, and are none by themselves. */
const SECOND_FACTOR = /sudo|otp|impersonat|csrf/i;

const keyOf = (parameter: Pick<Parameter, "name"> & { in: string }) =>
  `${parameter.in} ${parameter.name.toLowerCase()}`;

function convenience(scheme: SecurityScheme): number {
  if (scheme.kind === "oauth2") return scheme.password ? 0 : 4;
  if (scheme.kind !== "apiKey") return scheme.kind === "bearer" ? 1 : 3;
  return SECOND_FACTOR.test(`${scheme.id} ${scheme.name}`) ? 7 : { header: 2, query: 5, cookie: 6 }[scheme.in];
}

/** Credentials, and headers such as a tenant's id, that the document declares on each operation and not as a scheme. */
function sharedParameters(endpoints: Endpoint[]): Parameter[] {
  const candidates = endpoints.flatMap(({ parameters }) =>
    parameters.filter(
      (parameter) =>
        parameter.in === "header" || (parameter.in === "query" && /key|token|id|secret/i.test(parameter.name)),
    ),
  );
  return [...Map.groupBy(candidates, keyOf).values()].flatMap((uses) => {
    const [first] = uses;
    if (!first || first.type.kind === "enum") return [];
    const name = snake(first.name);
    const isEverywhere = endpoints.length > 3 && uses.filter(({ required }) => required).length * 2 > endpoints.length;
    if (first.in === "query")
      return isEverywhere && (CREDENTIAL.test(name) || WEAK_CREDENTIAL.test(name)) ? [first] : [];
    return CREDENTIAL.test(name) ||
      (isEverywhere && first.default === undefined && !/version|request_id|correlation|idempoten|date/.test(name))
      ? [first]
      : [];
  });
}

/** Settles the ways to sign in, and takes what they send out of every form. */
export function planSignIn({ api, overrides, decide }: Context, endpoints: Endpoint[]): SecurityScheme[] {
  const schemes = new Map([...api.security, ...overrides.security].map((scheme) => [scheme.id, scheme]));
  const sentBy = new Map(
    [...schemes.values()].map((scheme) => [
      scheme.kind === "apiKey" ? keyOf(scheme) : "header authorization",
      scheme.id,
    ]),
  );
  const promoted = new Set<string>();
  for (const parameter of sharedParameters(endpoints)) {
    if (sentBy.has(keyOf(parameter)) || parameter.in === "path") continue;
    const { name, description } = parameter;
    const prefix =
      /^authorization$/i.test(name) && /bearer/i.test(`${description} ${parameter.example}`) ? "Bearer " : undefined;
    schemes.set(name, {
      id: name,
      kind: "apiKey",
      label: humanise(name.replace(/^x-/i, "")),
      description,
      in: parameter.in,
      name,
      prefix,
    });
    sentBy.set(keyOf(parameter), name);
    promoted.add(name);
    decide(
      `${name} is asked for once, at sign-in, because operations declare it as a credential or nearly all require it.`,
    );
  }

  const added = overrides.security
    .filter(({ id }) => !api.security.some((scheme) => scheme.id === id))
    .map(({ id }) => [id]);
  const isNeverNamed = endpoints.every(({ security }) => security.length === 0);
  // A document that declares schemes and never applies them has forgotten to.
  const assumed = isNeverNamed ? api.security.map(({ id }) => [id]) : [];
  for (const endpoint of endpoints) {
    const sentAnyway = (parameter: Parameter) =>
      parameter.in === "query" && !parameter.required && !endpoint.security.length
        ? undefined
        : sentBy.get(keyOf(parameter));
    const along =
      api.security.length === 0
        ? [...promoted]
        : endpoint.parameters.flatMap((parameter) => sentAnyway(parameter) ?? []).filter((id) => promoted.has(id));
    const implied =
      endpoint.security.length === 0 && !isNeverNamed
        ? endpoint.parameters.flatMap((parameter) => sentAnyway(parameter) ?? []).map((id) => [id])
        : [];
    const choices = [...endpoint.security, ...assumed, ...implied, ...added]
      .map((ids) => ids.filter((id) => schemes.has(id)))
      .filter((ids) => ids.length > 0);
    endpoint.security =
      choices.length === 0 && along.length > 0 ? [along] : choices.map((ids) => [...new Set([...ids, ...along])]);
    endpoint.parameters = endpoint.parameters.filter((parameter) => !sentAnyway(parameter));
  }
  return [...schemes.values()].sort((a, b) => convenience(a) - convenience(b));
}
