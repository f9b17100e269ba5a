import { beforeEach, expect, test } from "vitest";
import { handleIntents } from "@/lib/surfaces/rest/intents";
import { BOOK } from "../support/intents";
import { configureModel } from "../support/mock-model";
import { bearer, mcpInProcess, requestTo } from "../support/surfaces";
import { newUser, type TestUser } from "../support/users";

const path = "lib/my books/book.intent.yaml";
const NEW_BOOK = JSON.stringify({ description: "A book", path: "my books/book.intent.yaml", yaml: BOOK });

async function clientOf(user: TestUser, readOnly = false) {
  const credentials = bearer(await user.token(readOnly));
  return (method: string, address: string, body?: string, headers = {}) =>
    handleIntents(requestTo(`/api/intents${address}`, { method, body, headers: { ...credentials, ...headers } }));
}

beforeEach(() => configureModel());

test("each resource answers as specified, over HTTP and over MCP", async () => {
  const user = await newUser();
  const send = await clientOf(user);
  const created = await send("POST", "", NEW_BOOK);
  expect([created.status, created.headers.get("location")]).toEqual([201, `/api/intents/${encodeURI(path)}`]);
  expect(await created.json()).toMatchObject({ path, yaml: BOOK });
  expect((await send("GET", `/${path}/implementation`)).status).toBe(404);
  const { artifacts } = await user.api.intents.generate({ path });

  const { client } = await mcpInProcess(await user.token());
  const root = `launchloom://intents/${user.project.id}`;
  for (const [address, type, text] of [
    ["", "application/json", JSON.stringify([{ name: "BookIntent", path }])],
    [`/${path}`, "application/yaml", BOOK],
    [`/${path}/implementation`, "application/json", JSON.stringify(artifacts)],
    [`/${path}/prompts`, "application/yaml", "code: Prefer small constructors.\n"],
  ]) {
    const response = await send("GET", address);
    expect([response.headers.get("content-type"), await response.text()]).toEqual([`${type}; charset=utf-8`, text]);
    expect((await client.readResource({ uri: root + encodeURI(address) })).contents).toMatchObject([
      { mimeType: type, text },
    ]);
  }
  expect((await client.listResources()).resources.map(({ uri }) => uri)).toContain(`${root}/${encodeURI(path)}`);

  expect((await send("DELETE", `/${path}`)).status).toBe(204);
  expect((await send("GET", `/${artifacts.code}`)).status).toBe(404);
  await expect(client.readResource({ uri: `${root}/${encodeURI(path)}` })).rejects.toThrow(/not found/i);
});

test("saving what was read changes no byte and makes no version, and a stale ETag is a conflict", async () => {
  const user = await newUser();
  const send = await clientOf(user);
  await send("POST", "", NEW_BOOK);
  const windows = `\uFEFF${BOOK.replaceAll("\n", "\r\n")}  `;
  const saved = await send("PUT", `/${path}`, windows, { "if-match": '"1"' });
  expect(Buffer.from(await saved.bytes()).toString()).toBe(windows);
  const read = Buffer.from(await (await send("GET", `/${path}`)).bytes()).toString();
  expect(read).toBe(windows);
  expect((await send("PUT", `/${path}`, read)).headers.get("etag")).toBe('"2"');
  expect(await user.api.intents.save({ path, yaml: `${BOOK}  ` })).toMatchObject({ yaml: windows, version: 2 });
  expect((await send("PUT", `/${path}`, BOOK, { "if-match": '"1"' })).status).toBe(409);
});

test("each failure has its status, and changes nothing", async () => {
  const user = await newUser();
  const [send, readOnly, stranger] = await Promise.all([
    clientOf(user),
    clientOf(user, true),
    newUser().then(clientOf),
  ]);
  await send("POST", "", NEW_BOOK);
  await send("POST", "", '{"description": "A pin"}');
  const cases: [number, ...Parameters<typeof send>][] = [
    [400, "POST", "", "{}"],
    [400, "POST", "", '{"description": 5}'],
    [400, "POST", "", "{"],
    [400, "POST", "", '{"description": "A", "path": "../a.yaml"}'],
    [400, "POST", "", '{"description": "A", "initial_yaml": "a: b: c"}'],
    [409, "POST", "", NEW_BOOK],
    [409, "POST", "", '{"description": "A", "path": "PIN.intent.yaml"}'],
    [400, "PUT", `/${path}`, "a: b: c"],
    [400, "PUT", `/${path}`, "name: no root key"],
    [400, "PUT", `/${path}`, `${BOOK}# \0`],
    [413, "PUT", `/${path}`, "#".repeat(3_000_000)],
    [400, "GET", "/lib/..%2F..%2Fpubspec.yaml"],
    [409, "POST", "", '{"description": "A pin", "path": null, "initial_yaml": null}'],
    [404, "GET", "/lib/notes.txt"],
    [404, "PUT", "/lib/none.yaml", BOOK],
    [404, "GET", "/lib/none.yaml"],
    [404, "GET", "/lib/none"],
    [404, "DELETE", "/lib/none.yaml"],
    [404, "GET", "/lib/none.yaml/implementation"],
    [404, "GET", "/lib/pin.intent.yaml/prompts"],
    [405, "DELETE", ""],
    [401, "GET", "", undefined, { authorization: "" }],
  ];
  for (const [status, ...request] of cases) {
    const response = await send(...request);
    expect([response.status, (await response.json()).type], request.join(" ").slice(0, 80)).toEqual([status, "error"]);
  }
  expect((await readOnly("DELETE", `/${path}`)).status).toBe(403);
  expect((await stranger("GET", `/${path}?project=${user.project.id}`)).status).toBe(404);
  expect(await user.api.intents.get({ path })).toMatchObject({ yaml: BOOK, version: 1 });
});
