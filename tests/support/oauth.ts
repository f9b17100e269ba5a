import { createHash, randomBytes } from "node:crypto";
import { handleConsentAnswer, handleOauth } from "@/lib/surfaces/rest/oauth";
import { cookieOf, requestTo } from "./surfaces";

export const LOOPBACK_CALLBACK = "http://localhost:4321/callback";

async function post(path: string, type: string, body: string, headers = {}) {
  const response = await handleOauth(
    requestTo(path, { method: "POST", headers: { "content-type": type, ...headers }, body }),
  );
  const text = await response.text();
  return { status: response.status, headers: response.headers, body: text && JSON.parse(text) };
}

export const postForm = (path: string, fields: Record<string, string>) =>
  post(path, "application/x-www-form-urlencoded", new URLSearchParams(fields).toString());

export function register(metadata: object = {}, headers = {}) {
  const given = {
    client_name: "Test client",
    redirect_uris: [LOOPBACK_CALLBACK],
    token_endpoint_auth_method: "none",
    ...metadata,
  };
  return post("/oauth/register", "application/json", JSON.stringify(given), headers);
}

/** Begins a request as a browser would, with the route handlers called in process. An undefined value is left out. */
export async function authorize(clientId: string, changes: Record<string, string | undefined> = {}) {
  const verifier = randomBytes(32).toString("base64url");
  const parameters = {
    response_type: "code",
    client_id: clientId,
    redirect_uri: LOOPBACK_CALLBACK,
    code_challenge: createHash("sha256").update(verifier).digest("base64url"),
    code_challenge_method: "S256",
    state: "some state",
    ...changes,
  };
  const query = new URLSearchParams(Object.entries(parameters).filter(([, value]) => value !== undefined));
  const response = await handleOauth(requestTo(`/oauth/authorize?${query}`));
  const location = response.headers.get("location");
  const flowCookies = response.headers.getSetCookie().map((cookie) => cookie.split(";")[0]);

  async function sendAnswer(userId: string, answer: string, cookies = flowCookies) {
    const cookie = [(await cookieOf(userId)).cookie, ...cookies].join("; ");
    return handleConsentAnswer(
      requestTo(`${location}/answer`, { method: "POST", headers: { cookie }, body: JSON.stringify(answer) }),
    );
  }

  /** Answers the consent page, and follows the browser back to the client. */
  async function consent(userId: string, answer = "write") {
    const { continueAt } = await (await sendAnswer(userId, answer)).json();
    const back = await handleOauth(requestTo(continueAt, { headers: { cookie: flowCookies.join("; ") } }));
    const callback = new URL(back.headers.get("location"));
    const exchange = (fields: Record<string, string> = {}) =>
      postForm("/oauth/token", {
        grant_type: "authorization_code",
        client_id: clientId,
        code: callback.searchParams.get("code"),
        code_verifier: verifier,
        redirect_uri: parameters.redirect_uri,
        ...fields,
      });
    return { status: back.status, callback, exchange };
  }

  return { response, location, sendAnswer, consent };
}

/** The whole flow for a new public client. */
export async function connectOauth(userId: string, answer = "write", changes = {}) {
  const clientId: string = (await register()).body.client_id;
  const { body: tokens } = await (await (await authorize(clientId, changes)).consent(userId, answer)).exchange();
  const refresh = (token: string = tokens.refresh_token, fields = {}) =>
    postForm("/oauth/token", { grant_type: "refresh_token", client_id: clientId, refresh_token: token, ...fields });
  return { clientId, tokens, refresh };
}
