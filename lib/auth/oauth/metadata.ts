import { settings } from "@/lib/platform/settings";

export const SCOPES = ["read", "write"] as const;
export const CLIENT_AUTH_METHODS = ["none", "client_secret_basic", "client_secret_post"] as const;
export const GRANT_TYPES = ["authorization_code", "refresh_token"];

export const ENDPOINTS = {
  authorization: "/oauth/authorize",
  token: "/oauth/token",
  registration: "/oauth/register",
  revocation: "/oauth/revoke",
};

/** The audience of every access token. */
export const mcpResource = (): string => `${settings().baseUrl}/mcp`;

/** RFC 9728. A client checks `resource` against the URL that it was given, so that names the origin it used. */
export function resourceMetadata(origin: string): object {
  return {
    resource: `${origin}/mcp`,
    resource_name: "Launchloom",
    authorization_servers: [settings().baseUrl],
    scopes_supported: SCOPES,
    bearer_methods_supported: ["header"],
  };
}

/** RFC 8414. */
export function authorizationServerMetadata(): object {
  const { baseUrl } = settings();
  return {
    issuer: baseUrl,
    ...Object.fromEntries(Object.entries(ENDPOINTS).map(([name, path]) => [`${name}_endpoint`, baseUrl + path])),
    scopes_supported: SCOPES,
    response_types_supported: ["code"],
    response_modes_supported: ["query"],
    grant_types_supported: GRANT_TYPES,
    code_challenge_methods_supported: ["S256"],
    token_endpoint_auth_methods_supported: CLIENT_AUTH_METHODS,
    revocation_endpoint_auth_methods_supported: CLIENT_AUTH_METHODS,
    client_id_metadata_document_supported: true,
    authorization_response_iss_parameter_supported: true,
  };
}
