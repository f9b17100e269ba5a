import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { removeExpiredCredentials } from "@/lib/auth";
import { findConsentRequest } from "@/lib/auth/oauth/consent";
import { db } from "@/lib/platform/database";
import { sha256 } from "@/lib/platform/hash";
import { handleMcp } from "@/lib/surfaces/mcp/handler";
import { handleDiscovery } from "@/lib/surfaces/rest/discovery";
import { handleOauth } from "@/lib/surfaces/rest/oauth";
import { newChatter } from "../support/chat";
import { authorize, connectOauth, postForm, register } from "../support/oauth";
import { bearer, mcpInProcess, requestTo, rest } from "../support/surfaces";
import { changeSettings, newUser, type TestUser } from "../support/users";

let user: TestUser;
beforeAll(async () => {
  user = await newUser();
});

const statusWith = async (token: string) => (await rest("GET", "/projects", bearer(token))).status;
const discover = async (path: string, headers = {}) =>
  (await handleDiscovery(requestTo(`/.well-known/${path}`, { headers }))).json();
const amend = (secret: string, data: object) => db().oauthRecord.updateMany({ where: { hash: sha256(secret) }, data });
const newClient = async (metadata = {}) => (await register(metadata)).body.client_id;

describe("discovery", () => {
  test("a 401 leads to the resource's metadata, and that to the server's", async () => {
    const { status, headers } = await handleMcp(requestTo("/mcp", { method: "POST", body: "{}" }));
    expect([status, headers.get("www-authenticate")]).toEqual([
      401,
      'Bearer resource_metadata="http://localhost:3000/.well-known/oauth-protected-resource/mcp", scope="read write"',
    ]);
    const resource = await discover("oauth-protected-resource/mcp");
    expect(resource).toMatchObject({ resource: "http://localhost:3000/mcp", scopes_supported: ["read", "write"] });
    expect(await discover("oauth-protected-resource")).toEqual(resource);
    expect(await discover("oauth-authorization-server")).toMatchObject({
      issuer: resource.authorization_servers[0],
      code_challenge_methods_supported: ["S256"],
      token_endpoint_auth_methods_supported: expect.arrayContaining(["none"]),
      client_id_metadata_document_supported: true,
    });
  });

  test("behind a proxy, metadata names the public address and not the one that the request came to", async () => {
    changeSettings({ LAUNCHLOOM_URL: "https://loom.test", GOOGLE_CLIENT_ID: "a", GOOGLE_CLIENT_SECRET: "b" });
    onTestFinished(() => changeSettings({ LAUNCHLOOM_URL: "", GOOGLE_CLIENT_ID: "", GOOGLE_CLIENT_SECRET: "" }));
    for (const path of ["oauth-protected-resource", "oauth-authorization-server"]) {
      const text = JSON.stringify(await discover(path, { host: "localhost:3000", "x-forwarded-host": "other.test" }));
      expect(text).toContain("https://loom.test/");
      expect(text).not.toMatch(/localhost|other\.test/);
    }
  });
});

describe("registration", () => {
  const cursor = [
    "cursor://anysphere.cursor-mcp/oauth/callback",
    "https://www.cursor.com/agents/mcp/oauth/callback",
    "http://localhost:8787/callback",
  ];
  const vsCode = ["http://127.0.0.1:33418/", "https://vscode.dev/redirect"];

  // Only the redirect is read here; nothing is ever sent to these addresses.
  test.each([
    ["Claude Code", ["http://localhost/callback", "http://127.0.0.1/callback"], "http://localhost:51234/callback", {}],
    [
      "claude.ai",
      ["https://claude.ai/api/mcp/auth_callback"],
      undefined,
      { token_endpoint_auth_method: "client_secret_post", scope: "claudeai" },
    ],
    ...cursor.map((uri) => ["Cursor", cursor, uri, {}]),
    ...vsCode.map((uri) => [
      "VS Code",
      vsCode,
      uri,
      { grant_types: ["authorization_code", "urn:ietf:params:oauth:grant-type:device_code"] },
    ]),
    [
      "ChatGPT",
      ["https://chatgpt.com/connector_platform_oauth_redirect", "https://chatgpt.com/connector/oauth/abc"],
      undefined,
      {},
    ],
    ["Codex", ["http://127.0.0.1:50000/callback"], "http://127.0.0.1:50001/callback", {}],
    ["Gemini CLI", ["http://localhost:7777/oauth/callback"], undefined, {}],
    ["OpenCode", ["http://127.0.0.1:19876/mcp/oauth/callback"], undefined, {}],
    ["mcp-remote", ["http://localhost:3335/oauth/callback"], "http://localhost:49150/oauth/callback", {}],
  ])("%s registers %j and signs in", async (name, redirect_uris, used = redirect_uris[0], extra) => {
    const { status, body: client } = await register({ client_name: name, redirect_uris, ...extra });
    expect(status).toBe(201);
    const request = await authorize(client.client_id, { redirect_uri: used });
    const shown = await findConsentRequest(request.location.split("/").at(-1));
    expect(shown).toMatchObject({ clientName: name, redirectHost: new URL(used).hostname, wantsWrite: true });
    const { status: redirectStatus, callback, exchange } = await request.consent(user.userId);
    expect([redirectStatus, callback.href.split("?")[0]]).toEqual([303, used]);
    expect(Object.fromEntries(callback.searchParams)).toMatchObject({
      state: "some state",
      iss: "http://localhost:3000",
    });
    const { body } = await exchange(client.client_secret ? { client_secret: client.client_secret } : {});
    expect(body).toMatchObject({ token_type: "Bearer", expires_in: 3600, scope: "read write" });
    expect(await statusWith(body.access_token)).toBe(200);
  });

  test.each(["http://example.test/callback", "javascript:alert(1)", "cursor://other/callback", "nonsense"])(
    "%s is no redirect",
    async (uri) => {
      expect(await register({ redirect_uris: [uri] })).toMatchObject({
        status: 400,
        body: { error: "invalid_redirect_uri" },
      });
    },
  );

  test("a client that is never used expires in a day, and one in use does not", async () => {
    const [unused, { clientId: used }] = [await newClient(), await connectOauth(user.userId)];
    const hoursLeft = async (id: string) =>
      ((await db().oauthRecord.findFirst({ where: { hash: sha256(id) } })).expiresAt - Date.now()) / 3.6e6;
    expect([Math.round(await hoursLeft(unused)), Math.round(await hoursLeft(used))]).toEqual([24, 90 * 24]);
    await amend(unused, { expiresAt: new Date(0) });
    expect((await authorize(unused)).response.status).toBe(400);
    await removeExpiredCredentials();
    expect(await db().oauthRecord.count({ where: { hash: { in: [unused, used].map(sha256) } } })).toBe(1);
  });

  test("open registration is limited", async () => {
    const answers = await Promise.all(Array.from({ length: 62 }, () => register({}, { "x-forwarded-for": "flood" })));
    const refused = answers.filter(({ status }) => status === 429);
    expect(refused).toHaveLength(2);
    expect(Number(refused[0].headers.get("retry-after"))).toBeGreaterThan(0);
    expect((await register()).status).toBe(201);
  });

  test("token requests are limited", async () => {
    const endsAt = new Date(Date.now() + 60_000);
    await db().rateWindow.create({ data: { key: "token requests from flood", calls: 599, endsAt } });
    const request = {
      method: "POST",
      headers: { "x-forwarded-for": "flood" },
      body: new URLSearchParams({ client_id: "x" }),
    };
    const ask = async () => (await handleOauth(requestTo("/oauth/token", request))).status;
    expect(await ask()).not.toBe(429);
    expect(await ask()).toBe(429);
  });
});

describe("authorization", () => {
  test.each([
    ["no PKCE", { code_challenge: undefined, code_challenge_method: undefined }, "invalid_request"],
    ["plain PKCE", { code_challenge_method: "plain" }, "invalid_request"],
    ["another server's resource", { resource: "https://other.test/mcp" }, "invalid_target"],
  ])("%s is refused", async (_name, changes, error) => {
    const { location } = await authorize(await newClient(), changes);
    expect(new URL(location).searchParams.get("error")).toBe(error);
  });

  test("a redirect that was not registered gets a page, not a redirect", async () => {
    const { response, location } = await authorize(await newClient(), { redirect_uri: "http://localhost:4321/other" });
    expect([response.status, location]).toEqual([400, null]);
    expect(await response.text()).toContain("cannot be connected");
  });

  test.each(["http://localhost:3000/mcp?toolsets=factory", "http://127.0.0.1:3000/mcp/", "http://localhost:3000"])(
    "%s names us",
    async (resource) => {
      const { tokens, refresh } = await connectOauth(user.userId, "write", {
        resource,
        scope: "openid offline_access",
      });
      expect(
        await statusWith(
          (await refresh(tokens.refresh_token, { resource, scope: "offline_access" })).body.access_token,
        ),
      ).toBe(200);
    },
  );

  test("declining tells the client, and grants nothing", async () => {
    const { userId, api } = await newUser();
    const { callback } = await (await authorize(await newClient())).consent(userId, "deny");
    expect([callback.searchParams.get("error"), callback.searchParams.get("code")]).toEqual(["access_denied", null]);
    expect((await api.account.listConnections()).connections).toEqual([]);
  });

  test("a request can be answered only in the browser that began it", async () => {
    expect((await (await authorize(await newClient())).sendAnswer(user.userId, "write", [])).status).toBe(410);
  });

  test("a code needs its verifier, works once, and its reuse ends what it gave", async () => {
    const { exchange } = await (await authorize(await newClient())).consent(user.userId);
    expect((await exchange({ code_verifier: "x".repeat(43) })).body.error).toBe("invalid_grant");
    const { access_token } = (await exchange()).body;
    expect(await statusWith(access_token)).toBe(200);
    expect((await exchange()).body.error).toBe("invalid_grant");
    expect(await statusWith(access_token)).toBe(401);
  });
});

describe("tokens", () => {
  test("are stored hashed, expire, and are checked for their audience and kind", async () => {
    const [a, b] = [(await connectOauth(user.userId)).tokens, (await connectOauth(user.userId)).tokens];
    const stored = JSON.stringify(await db().oauthRecord.findMany());
    for (const secret of [a.access_token, a.refresh_token]) expect(stored).not.toContain(secret);
    await amend(a.access_token, { expiresAt: new Date(0) });
    await amend(b.access_token, { payload: { aud: "https://other.test/mcp", scope: "read write" } });
    expect(await Promise.all([a.access_token, b.access_token, a.refresh_token].map(statusWith))).toEqual([
      401, 401, 401,
    ]);
  });

  test.each([
    ["the client asked only to read", "write", { scope: "read" }],
    ["the user allowed only reading", "read", {}],
  ])("a write gets 403 and the scope to ask for when %s", async (_name, answer, changes) => {
    const { tokens, refresh } = await connectOauth(user.userId, answer, changes);
    const { body: renewed } = await refresh(tokens.refresh_token, { scope: "read write" });
    expect([tokens.scope, renewed.scope]).toEqual(["read", "read"]);
    expect(await (await mcpInProcess(renewed.access_token)).tool("list_projects")).toHaveProperty("projects");
    const message = {
      jsonrpc: "2.0",
      id: 1,
      method: "tools/call",
      params: { name: "create_project", arguments: { name: "A" } },
    };
    const response = await handleMcp(
      requestTo("/mcp", { method: "POST", headers: bearer(renewed.access_token), body: JSON.stringify(message) }),
    );
    expect(response.status).toBe(403);
    expect(response.headers.get("www-authenticate")).toMatch(/error="insufficient_scope".*scope="read write"/);
    expect((await rest("POST", "/projects", bearer(renewed.access_token), { name: "A" })).status).toBe(403);
  });

  test("last as long as the operator says, and open the chat's routes too", async () => {
    changeSettings({ LAUNCHLOOM_ACCESS_TOKEN_SECONDS: "120" });
    onTestFinished(() => changeSettings({ LAUNCHLOOM_ACCESS_TOKEN_SECONDS: "" }));
    const { tokens } = await connectOauth(user.userId);
    expect(tokens.expires_in).toBe(120);
    const { post, idle } = await newChatter();
    expect(await (await post({ message: "/roll_dice notation=d6" }, bearer(tokens.access_token))).text()).toContain(
      "rolls",
    );
    await idle();
  });

  test("parallel refreshes all succeed, and a later replay ends the connection", async () => {
    const { tokens, refresh } = await connectOauth(user.userId);
    const answers = await Promise.all(Array.from({ length: 6 }, () => refresh()));
    expect(answers.map(({ status }) => status)).toEqual(Array(6).fill(200));
    const { body: next } = await refresh(answers[3].body.refresh_token);
    expect(next.refresh_token).not.toBe(answers[3].body.refresh_token);
    expect(await statusWith(next.access_token)).toBe(200);

    await amend(tokens.refresh_token, { consumedAt: new Date(Date.now() - 31_000) });
    expect((await refresh()).body.error).toBe("invalid_grant");
    expect(await statusWith(next.access_token)).toBe(401);
    expect((await refresh(next.refresh_token)).body.error).toBe("invalid_grant");
  });

  test("a connection that is not used for 90 days must sign in again", async () => {
    const { tokens, refresh } = await connectOauth(user.userId);
    const { expiresAt } = await db().oauthRecord.findFirst({ where: { hash: sha256(tokens.refresh_token) } });
    expect(Math.round((expiresAt - Date.now()) / 86_400_000)).toBe(90);
    await amend(tokens.refresh_token, { expiresAt: new Date(0) });
    expect((await refresh()).body.error).toBe("invalid_grant");
  });

  test("a client can revoke its own, and not another's", async () => {
    const { clientId, tokens } = await connectOauth(user.userId);
    await postForm("/oauth/revoke", { client_id: await newClient(), token: tokens.refresh_token });
    expect(await statusWith(tokens.access_token)).toBe(200);
    expect((await postForm("/oauth/revoke", { client_id: clientId, token: tokens.refresh_token })).status).toBe(200);
    expect(await statusWith(tokens.access_token)).toBe(401);
  });

  test("settings list a connection with its last use, and revoking it stops the next call", async () => {
    const { userId, api } = await newUser();
    const { tokens, refresh } = await connectOauth(userId);
    await statusWith(tokens.access_token);
    const { connections } = await api.account.listConnections();
    expect(connections).toMatchObject([
      { clientName: "Test client", redirectHost: "localhost", lastUsedAt: expect.any(String) },
    ]);
    await api.account.revokeConnection({ connectionId: connections[0].id });
    expect([await statusWith(tokens.access_token), (await refresh()).body.error]).toEqual([401, "invalid_grant"]);
  });
});
