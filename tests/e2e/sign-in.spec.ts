import { rmSync } from "node:fs";
import { request as httpRequest } from "node:http";
import { expect, test, type Page } from "@playwright/test";
import { temporaryFolder } from "../support/folders";
import { startGoogle, type Google } from "../support/google";
import { freePort, launchloom, type RunningServer } from "../support/server";
import { startDeployment } from "../support/deployment";

const account = async (page: Page) => page.request.get(new URL("/api/v1/account", page.url()).href);

test.describe("the local owner's link", () => {
  const newLink = async () => (await launchloom(["login-link", "--data-dir", process.env.E2E_DATA_DIR])).stdout.trim();

  test("signs in once, is not spent by a GET, and signing out ends the session", async ({ page, browser }) => {
    const link = await newLink();
    await fetch(link);
    await page.goto(link);
    await expect(page).toHaveURL(/\/p\//);
    expect(await (await account(page)).json()).toMatchObject({ email: "owner@localhost" });

    const stranger = await browser.newPage();
    await stranger.goto(link);
    await expect(stranger.getByText("login-link")).toBeVisible();
    expect((await account(stranger)).status()).toBe(401);

    await stranger.context().addCookies(await page.context().cookies());
    expect((await account(stranger)).status()).toBe(200);
    await page.getByRole("button", { name: /Local owner|Account/ }).click();
    await page.getByRole("menuitem", { name: "Sign out" }).click();
    await expect(page).toHaveURL(/\/sign-in/);
    expect((await account(stranger)).status()).toBe(401);
  });

  test("works at 127.0.0.1 too", async ({ page }) => {
    await page.goto((await newLink()).replace("localhost", "127.0.0.1"));
    await expect(page).toHaveURL(/127\.0\.0\.1.*\/p\//);
  });
});

test("every kind of route refuses a foreign Host or Origin", async () => {
  const statusOf = (path: string, headers: object) =>
    new Promise((resolve, reject) => {
      const method = /rpc|ideas/.test(path) ? "POST" : "GET";
      httpRequest(process.env.E2E_URL + path, { method, headers }, (response) => resolve(response.resume().statusCode))
        .on("error", reject)
        .end();
    });
  const paths = [
    "/",
    "/sign-in",
    "/examples/brief.txt",
    "/mcp",
    "/api/health",
    "/api/v1/openapi.json",
    "/api/rpc/projects/list",
    "/api/auth/csrf",
    "/api/ideas/uiux-reference",
    "/api/nothing",
  ];
  for (const path of paths) {
    expect(await statusOf(path, {}), path).not.toBe(403);
    expect(await statusOf(path, { host: "rebound.test" }), path).toBe(403);
    expect(await statusOf(path, { origin: "https://elsewhere.test" }), path).toBe(403);
  }
});

test("a page runs no script but its own, and a write with the cookie must come from it", async ({ page }) => {
  await page.goto((await launchloom(["login-link", "--data-dir", process.env.E2E_DATA_DIR])).stdout.trim());
  await page.waitForURL(/\/p\//);
  const headers = (await page.reload()).headers();
  expect(headers).toMatchObject({ "x-content-type-options": "nosniff", "x-frame-options": "DENY" });
  expect((await page.reload()).headers()["content-security-policy"]).not.toBe(headers["content-security-policy"]);
  const refused = await page.evaluate(
    () =>
      new Promise((resolve) => {
        document.addEventListener("securitypolicyviolation", ({ effectiveDirective }) => resolve(effectiveDirective));
        document.body.insertAdjacentHTML("beforeend", `<img src="data:," onerror="document.title = 'ran'">`);
      }),
  );
  expect(refused).toBe("script-src-attr");

  const write = (sent: Record<string, string>) =>
    page.request.post(`${process.env.E2E_URL}/api/v1/projects`, { headers: sent, data: { name: "Written" } });
  expect((await write({ origin: "null" })).status()).toBe(403);
  expect((await write({ "sec-fetch-site": "same-site" })).status()).toBe(403);
  await expect(await write({ "sec-fetch-site": "same-origin" })).toBeOK();
});

test.describe("Google", () => {
  let google: Google;
  let dataDir: string;
  let server: RunningServer;

  async function restart(env: (port: number) => Record<string, string>) {
    await server?.stop();
    const port = await freePort();
    server = await startDeployment(dataDir, { port, env: { ...google.env, ...env(port) } });
  }

  const signIn = (page: Page, identity: object, path = "/") => google.signIn(page, server.url + path, identity);

  test.beforeAll(async () => {
    google = await startGoogle();
    dataDir = temporaryFolder();
    await restart(() => ({}));
  });

  test.afterAll(async () => {
    await server.stop();
    await google.stop();
    rmSync(dataDir, { recursive: true });
  });

  test("signs a person in, returns to the page they asked for, and knows them under a new address", async ({
    page,
  }) => {
    expect(server.output.stdout).not.toContain("token=");
    await signIn(page, { sub: "1", email: "one@example.test", email_verified: true, name: "One" }, "/settings/tokens");
    await expect(page).toHaveURL(`${server.url}/settings/tokens`);
    const before = await (await account(page)).json();
    expect(before).toMatchObject({ name: "One", email: "one@example.test" });

    await signIn(page, { sub: "1", email: "renamed@example.test", email_verified: true, name: "One" });
    await expect(page).toHaveURL(/\/p\//);
    expect(await (await account(page)).json()).toEqual({ ...before, email: "renamed@example.test" });
  });

  test("refuses an address that is not verified", async ({ page }) => {
    await signIn(page, { sub: "2", email: "two@example.test", email_verified: false });
    await expect(page).toHaveURL(/\/sign-in\?error=AccessDenied/);
    expect((await account(page)).status()).toBe(401);
  });

  test("refuses a token that was issued to another client", async ({ page }) => {
    await signIn(page, { sub: "3", email: "three@example.test", email_verified: true, aud: "another" });
    await expect(page).toHaveURL(/\/sign-in\?.*error=/);
    expect((await account(page)).status()).toBe(401);
  });

  test("returns through GOOGLE_CALLBACK_URL when one is set", async ({ page }) => {
    await restart((port) => ({ GOOGLE_CALLBACK_URL: `http://localhost:${port}/auth/google/callback` }));
    const callback = page.waitForRequest(/\/auth\/google\/callback\?code=/);
    await signIn(page, { sub: "4", email: "four@example.test", email_verified: "true" });
    await callback;
    await expect(page).toHaveURL(/\/p\//);
  });
});
