import * as z from "zod";
import { AppError } from "@/lib/platform/errors";
import { isLoopback } from "@/lib/platform/http/trust";
import { fetchOutbound } from "@/lib/platform/outbound";
import { settings } from "@/lib/platform/settings";
import { decodeText, parseJson } from "@/lib/platform/text";
import { displayName } from "../schemas";
import { GRANT_TYPES } from "./metadata";

export const LARGEST_METADATA_BYTES = 16 * 1024;

// The protocol allows only HTTPS and loopback. Cursor registers this beside those, and refusing it would fail them all.
const CURSOR_CALLBACK = "cursor://anysphere.cursor-mcp/oauth/callback";

function isAllowedRedirect(uri: string): boolean {
  const url = URL.parse(uri);
  return uri === CURSOR_CALLBACK || url?.protocol === "https:" || (url?.protocol === "http:" && isLoopback(url));
}

const Metadata = z.object({
  client_name: z.string().optional(),
  redirect_uris: z.array(z.string().refine(isAllowedRedirect, "must be HTTPS, or HTTP on localhost")).min(1).max(20),
  token_endpoint_auth_method: z.string().optional(),
  token_endpoint_auth_methods_supported: z.array(z.string()).optional(),
});

/**
 * The part of a client's metadata that we act on. The rest is dropped, so that a client is not refused over grants
 * or scopes that it merely lists, and no URL in it is ever fetched.
 */
export function acceptedMetadata(given: unknown): Record<string, unknown> {
  const parsed = Metadata.safeParse(given);
  if (!parsed.success) {
    const [{ path = [], message = "" } = {}] = parsed.error.issues;
    const oauthError = path[0] === "redirect_uris" ? "invalid_redirect_uri" : "invalid_client_metadata";
    throw new AppError("VALIDATION_ERROR", `${path.join(".") || "The metadata"}: ${message}`, {
      details: { oauthError },
    });
  }
  const {
    client_name = "",
    redirect_uris,
    token_endpoint_auth_method,
    token_endpoint_auth_methods_supported,
  } = parsed.data;
  return {
    client_name: displayName(client_name) || undefined,
    redirect_uris,
    // A client may prefer a signed assertion and still offer to do without.
    token_endpoint_auth_method: token_endpoint_auth_methods_supported?.includes("none")
      ? "none"
      : token_endpoint_auth_method,
    // "native" lets a loopback port vary, as it does from one run of a client to the next.
    application_type: redirect_uris.every((uri) => uri.startsWith("https:")) ? "web" : "native",
    grant_types: GRANT_TYPES,
    response_types: ["code"],
  };
}

const Identity = z.object({ client_id: z.string(), client_name: z.string().trim().min(1) });

/** Fetches a client ID metadata document through the outbound guard, for oidc-provider to read. */
export async function fetchClientDocument(clientId: string): Promise<Response> {
  const { bytes, url } = await fetchOutbound(clientId, {
    maxBytes: LARGEST_METADATA_BYTES,
    timeoutMs: 5000,
    allowHosts: settings().allowHosts,
  });
  const document = parseJson(decodeText(bytes), clientId);
  const identity = Identity.safeParse(document);
  if (url !== new URL(clientId).href || identity.data?.client_id !== clientId) {
    throw new AppError(
      "VALIDATION_ERROR",
      `${clientId} must itself serve a client_name, and its own URL as client_id.`,
    );
  }
  const metadata = acceptedMetadata(document);
  return Response.json({
    ...metadata,
    client_id: clientId,
    token_endpoint_auth_method: metadata.token_endpoint_auth_method ?? "none",
  });
}
