import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:https";
import { setDefaultCACertificates } from "node:tls";
import { afterAll, beforeAll, expect, test } from "vitest";
import { findConsentRequest } from "@/lib/auth/oauth/consent";
import { authorize, LOOPBACK_CALLBACK } from "../support/oauth";
import { changeSettings, newUser } from "../support/users";

const subject = ["-subj", "/CN=test", "-addext", "subjectAltName=IP:127.0.0.1"];
const newKey = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes", "-keyout", "-"];
const pem = execFileSync("openssl", ["req", "-x509", ...newKey, ...subject], { encoding: "utf8", stdio: "pipe" });

const documents = new Map<string, object>();
const requested: string[] = [];
const server = createServer({ key: pem, cert: pem }, ({ url }, response) => {
  requested.push(url);
  if (url === "/silent.json") return;
  response.writeHead(documents.has(url) ? 200 : 404).end(JSON.stringify(documents.get(url)));
});

function publish(path: string, changes: object = {}): string {
  const clientId = `https://127.0.0.1:${server.address().port}${path}`;
  documents.set(path, {
    client_id: clientId,
    client_name: "Published client",
    redirect_uris: ["http://localhost/callback"],
    ...changes,
  });
  return clientId;
}

beforeAll(async () => {
  setDefaultCACertificates([pem.slice(pem.indexOf("-----BEGIN CERTIFICATE"))]);
  await once(server.listen(0, "127.0.0.1"), "listening");
});
afterAll(() => void server.close());

test("a document on a private address is not fetched unless the operator allows it", async () => {
  const { response } = await authorize(publish("/private.json"));
  expect([response.status, requested]).toEqual([400, []]);
  expect(await response.text()).toContain("LAUNCHLOOM_ALLOW_HOSTS");
  changeSettings({ LAUNCHLOOM_ALLOW_HOSTS: "127.0.0.1" });
});

test.each([
  ["a plain one", {}],
  [
    "one that prefers a signed assertion",
    {
      token_endpoint_auth_method: "private_key_jwt",
      token_endpoint_auth_methods_supported: ["private_key_jwt", "none"],
    },
  ],
  [
    "one that lists the device grant",
    { grant_types: ["authorization_code", "urn:ietf:params:oauth:grant-type:device_code"] },
  ],
])("%s signs in with no registration, on any loopback port", async (name, changes) => {
  const clientId = publish(`/${name.replaceAll(" ", "-")}.json`, changes);
  const request = await authorize(clientId, { redirect_uri: LOOPBACK_CALLBACK });
  expect(await findConsentRequest(request.location.split("/").at(-1))).toMatchObject({
    clientName: "Published client",
    publisherHost: new URL(clientId).host,
  });
  const { exchange } = await request.consent((await newUser()).userId);
  expect((await exchange()).body).toHaveProperty("access_token");
});

test.each([
  ["another-id", { client_id: "https://other.test/client.json" }],
  ["no-name", { client_name: undefined }],
  ["other-redirects", { redirect_uris: ["https://other.test/callback"] }],
  ["too-large", { padding: "x".repeat(20_000) }],
])("a document with %s is refused", async (name, changes) => {
  const { response, location } = await authorize(publish(`/${name}.json`, changes));
  expect([response.status, location]).toEqual([400, null]);
});

test("a document that never arrives is given up after 5 s", async () => {
  const { response } = await authorize(publish("/silent.json"));
  expect([response.status, await response.text()]).toEqual([400, expect.stringMatching(/\b5 s/)]);
});
