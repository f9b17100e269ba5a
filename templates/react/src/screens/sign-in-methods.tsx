import { MapField, MoreFields, TextField } from "../components/form";
import type { SignInMethod } from "../lib/config";
import { discover, relayed, requestToken, startAuthorization } from "../lib/oauth";
import { authorization, basicAuthorization, type Credential } from "../lib/session";
import { isRecord } from "../lib/values";

// Browsers refuse to send a header that holds anything else.
const HEADER_TEXT = "^[ -~]*$";

export function SignInFields({ method }: { method: SignInMethod }) {
  const person = (
    <>
      <TextField name="username" label="Username" required autoComplete="username" />
      <TextField name="password" label="Password" type="password" autoComplete="current-password" />
    </>
  );
  if (method.kind === "basic") return person;
  if (method.kind === "keys") {
    return method.keys.map((key) => (
      <TextField
        key={key.name}
        name={key.name}
        label={key.label}
        type="password"
        required
        pattern={key.in === "query" ? undefined : HEADER_TEXT}
      />
    ));
  }
  if (method.kind === "headers") {
    return (
      <MapField
        name="headers"
        label="Headers"
        required
        hint="Such as Authorization, with the value Bearer and your token."
      >
        <TextField type="password" pattern={HEADER_TEXT} />
      </MapField>
    );
  }
  const client = (
    <>
      <TextField name="client_id" label="Client ID" required={method.kind !== "password"} />
      {(method.kind === "password" || method.kind === "clientCredentials") && (
        <TextField
          name="client_secret"
          label="Client secret"
          type="password"
          required={method.kind === "clientCredentials"}
        />
      )}
      <TextField name="scope" label="Scopes" hint="Separated by spaces." />
    </>
  );
  if (method.kind !== "password") return client;
  return (
    <>
      {person}
      <MoreFields>{client}</MoreFields>
    </>
  );
}

export function initialValues(method: SignInMethod) {
  if (method.kind === "headers") return { headers: { Authorization: undefined } };
  return "scopes" in method ? { client_id: method.clientId, scope: method.scopes.join(" ") } : undefined;
}

/** The credentials that the entered values earn; or none, when the browser is leaving for a provider's page. */
export async function signIn(
  method: SignInMethod,
  entered: unknown,
  returnTo: string,
): Promise<Credential[] | undefined> {
  const values = entered as Record<string, string | undefined>;
  switch (method.kind) {
    case "basic":
      return [authorization(basicAuthorization(values.username ?? "", values.password ?? ""))];
    case "keys":
      return method.keys.map(({ name, prefix = "", in: part }) => {
        const key = values[name]?.trim() ?? "";
        return { in: part, name, value: key.toLowerCase().startsWith(prefix.toLowerCase()) ? key : prefix + key };
      });
    case "headers": {
      const headers = Object.entries(isRecord(entered) && isRecord(entered.headers) ? entered.headers : {});
      const invalid = headers.find(([name]) => !/^[\w!#$%&'*+.^`|~-]+$/.test(name));
      if (invalid) throw new Error(`“${invalid[0]}” cannot be a header's name. Use letters, digits and hyphens.`);
      return headers.map(([name, value]) => ({ in: "header", name, value: String(value) }));
    }
    case "password":
    case "clientCredentials": {
      const grant = method.kind === "password" ? "password" : "client_credentials";
      return [await requestToken(relayed(method.tokenUrl), { grant_type: grant, ...values })];
    }
    default: {
      const endpoints =
        method.kind === "pkce"
          ? { authorizationUrl: relayed(method.authorizationUrl), tokenUrl: relayed(method.tokenUrl) }
          : await discover(method.discoveryUrl);
      await startAuthorization(endpoints, values.client_id ?? "", values.scope ?? "", returnTo);
      return undefined;
    }
  }
}
