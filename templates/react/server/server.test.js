import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import http from "node:http";
import { tmpdir } from "node:os";
import path from "node:path";
import { text } from "node:stream/consumers";
import { after, test } from "node:test";
import { createServer } from "./server.js";

/** @type {http.Server[]} */
const servers = [];
after(() => servers.forEach((server) => server.close().closeAllConnections()));

/** @param {http.Server} server */
async function listen(server) {
  servers.push(server);
  await once(server.listen(0, "127.0.0.1"), "listening");
  return `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}`;
}

const folder = mkdtempSync(path.join(tmpdir(), "app-"));
mkdirSync(path.join(folder, "assets"));
writeFileSync(path.join(folder, "index.html"), "the app");
writeFileSync(path.join(folder, "assets", "main.js"), "the script");
after(() => rmSync(folder, { recursive: true }));

const api = await listen(
  http.createServer(async (request, response) => {
    const { method, url, headers } = request;
    if (url === "/v1/moved") return void response.writeHead(307, { location: "/v1/moved/" }).end();
    response.writeHead(201, { "set-cookie": "id=1; Domain=api.test; Path=/", "www-authenticate": "Basic" });
    response.end(JSON.stringify({ method, url, headers, body: await text(request) }));
  }),
);
const settings = { basePath: "/admin", apiBaseUrl: `${api}/v1`, signInUrls: ["/token"] };
const app = `${await listen(createServer(folder, settings))}/admin`;

test("serves assets, and the app for any page", async () => {
  assert.equal(await (await fetch(`${app}/assets/main.js`)).text(), "the script");
  assert.equal(await (await fetch(`${app}/users/a.b`)).text(), "the app");
  assert.equal((await fetch(`${app}/assets/gone.js`)).status, 404);
  assert.equal((await fetch(new URL("/", app))).url, `${app}/`);
});

test("passes a request to the API, and its answer back", async () => {
  const init = { method: "PUT", body: "text", headers: { authorization: "Bearer t" } };
  const response = await fetch(`${app}/api/files/a%2Fb?x=1`, init);
  const seen = await response.json();
  assert.equal(response.status, 201);
  assert.deepEqual([seen.method, seen.url, seen.body], ["PUT", "/v1/files/a%2Fb?x=1", "text"]);
  assert.equal(seen.headers.authorization, "Bearer t");
  assert.equal(response.headers.get("www-authenticate"), null);
  assert.equal(response.headers.get("content-security-policy"), "sandbox");
});

test("gives the API its own cookies and no others", async () => {
  const response = await fetch(`${app}/api/me`, { headers: { cookie: "other=2; api.id=1", "x-proxy-cookie": "k=3" } });
  assert.equal((await response.json()).headers.cookie, "id=1; k=3");
  assert.equal(response.headers.get("set-cookie"), "api.id=1; Path=/admin/api; SameSite=Strict");
});

test("keeps the API's redirects behind the proxy", async () => {
  assert.equal((await fetch(`${app}/api/moved`)).url, `${app}/api/moved/`);
});

test("refuses a path that leaves the API's base", async () => {
  const [response] = await once(http.get(app, { path: "/admin/api/../other" }), "response");
  assert.equal(response.resume().statusCode, 400);
});

test("relays sign-in to listed addresses only", async () => {
  const relay = (/** @type {string} */ url) => fetch(`${app}/oauth-callback/relay?url=${url}`, { method: "POST" });
  assert.equal((await (await relay("/token")).json()).url, "/token");
  assert.equal((await relay("/other")).status, 400);
});

test("says so when the API is down", async () => {
  const stopped = http.createServer();
  const apiBaseUrl = await listen(stopped);
  await once(stopped.close(), "close");
  const response = await fetch(`${await listen(createServer(folder, { ...settings, apiBaseUrl }))}/admin/api/users`);
  assert.equal(response.status, 502);
  assert.match((await response.json()).message, /API_BASE_URL/);
});
