import { randomUUID } from "node:crypto";
import { Client, StreamableHTTPClientTransport, UnauthorizedError } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import type { Page } from "@playwright/test";
import { serveOnLoopback } from "../support/loopback";
import { launchloom } from "../support/server";
import { expect, test } from "./fixtures";
import { expectPresentable, open } from "./page-checks";

const allow = (page: Page) => page.getByRole("button", { name: "Allow" }).click();
const newClient = () => new Client({ name: "test", version: "1.0.0" });

/** The storage that the SDK's OAuth client needs, in memory. */
function oauthProvider(name: string, redirectUrl: string) {
  const kept = {};
  return {
    kept,
    redirectUrl,
    clientMetadata: { client_name: name, redirect_uris: [redirectUrl], token_endpoint_auth_method: "none" },
    clientInformation: () => kept.client,
    saveClientInformation: (client) => void (kept.client = client),
    tokens: () => kept.tokens,
    saveTokens: (tokens) => void (kept.tokens = tokens),
    invalidateCredentials: () => void (kept.tokens = undefined),
    codeVerifier: () => kept.verifier,
    saveCodeVerifier: (verifier) => void (kept.verifier = verifier),
    discoveryState: () => kept.discovery,
    saveDiscoveryState: (discovery) => void (kept.discovery = discovery),
    redirectToAuthorization: (url) => void (kept.authorizationUrl = url.href),
  };
}

test("the SDK's client signs in from the URL alone, refreshes, shows up, and is revoked", async ({
  page,
  browser,
  baseURL,
}) => {
  const callback = await serveOnLoopback((request, response) => response.end(request.method));
  const name = `<i>Agent</i> ${randomUUID().slice(0, 8)}`;
  const authProvider = oauthProvider(name, `http://${callback.host}/callback`);
  const url = new URL("/mcp?toolsets=utilities", baseURL.replace("localhost", "127.0.0.1"));
  const transport = () => new StreamableHTTPClientTransport(url, { authProvider });
  const first = transport();
  await expect(newClient().connect(first)).rejects.toThrow(UnauthorizedError);

  // Someone who is signed out is brought back to the request once they have signed in.
  const context = await browser.newContext({ storageState: { cookies: [], origins: [] } });
  const [consent, other] = [await context.newPage(), await context.newPage()];
  await consent.goto(authProvider.kept.authorizationUrl);
  await expect(consent).toHaveURL(/\/sign-in\?next=/);
  await other.goto((await launchloom(["login-link", "--data-dir", process.env.E2E_DATA_DIR])).stdout.trim());
  await other.waitForURL(/\/p\//);
  await open(consent, consent.url());
  await expect(consent.getByRole("heading", { level: 1 })).toHaveText(`Connect ${name}?`);
  await expect(consent.getByRole("main")).toContainText(/Read[^]*Make changes[^]*sent back to 127\.0\.0\.1/);
  await expectPresentable(consent);
  await allow(consent);
  await consent.waitForURL(/\/callback\?code=/);
  await expect(consent.locator("body")).toHaveText("GET");
  await first.finishAuth(new URL(consent.url()).searchParams);
  await Promise.all([context.close(), callback.close()]);

  await open(page, "/settings/connect");
  await page.getByRole("tab", { name: "ChatGPT" }).click();
  await expect(page.getByRole("tabpanel")).toContainText("public HTTPS address");
  await page.getByRole("tab", { name: "Cursor" }).click();
  expect(JSON.parse(await page.getByRole("tabpanel").locator("code").innerText()).mcpServers.launchloom.url).toBe(
    `${baseURL}/mcp`,
  );
  await expectPresentable(page);

  const { refresh_token } = authProvider.kept.tokens;
  authProvider.kept.tokens.access_token = "expired";
  const client = newClient();
  await client.connect(transport());
  const multiply = () => client.callTool({ name: "calculate", arguments: { operation: "multiply", a: 15, b: 7 } });
  expect((await multiply()).structuredContent).toEqual({ result: 105, expression: "15 * 7" });
  expect(authProvider.kept.tokens.refresh_token).not.toBe(refresh_token);
  // Other tests share this account, so the call is repeated until it is the latest.
  await expect(async () => {
    await multiply();
    await expect(page.getByRole("status").filter({ hasText: "Connected" })).toContainText(name, { timeout: 2500 });
  }).toPass();

  await page.getByRole("link", { name: "See activity" }).click();
  await expect(page.getByRole("row", { name }).first()).toContainText(/calculate.*Local owner.*\d+ ms.*Done/);
  await expectPresentable(page);

  await open(page, "/settings/tokens");
  await page.getByRole("button", { name: `Revoke ${name}` }).click();
  await page.getByRole("button", { name: "Revoke client" }).click();
  await expect(page.getByRole("row", { name })).toHaveCount(0);
  await expect(page.getByText("Client disconnected")).toBeVisible();
  await expect(multiply()).rejects.toThrow(UnauthorizedError);
});

test("mcp-remote signs in through the browser and calls a tool", async ({ page, baseURL }, testInfo) => {
  const transport = new StdioClientTransport({
    command: process.execPath,
    args: ["node_modules/mcp-remote/dist/proxy.js", `${baseURL}/mcp`, "--auth-timeout", "100"],
    // With no PATH it finds no browser of its own to open.
    env: { MCP_REMOTE_CONFIG_DIR: testInfo.outputPath(), PATH: "", BROWSER: "/bin/true" },
    stderr: "pipe",
  });
  let said = "";
  transport.stderr.on("data", (chunk) => (said += chunk));
  const client = newClient();
  const connected = client.connect(transport, { timeout: 100_000 });
  const authorizationUrl = () => /http\S+\/oauth\/authorize\S+(?=\s)/.exec(said)?.[0];
  await expect.poll(authorizationUrl).toBeDefined();
  await open(page, authorizationUrl());
  await allow(page);
  await connected;
  const { structuredContent } = await client.callTool({ name: "roll_dice", arguments: { notation: "2d6+3" } });
  expect(structuredContent).toMatchObject({ notation: "2d6+3", modifier: 3 });
  await client.close();
});
