import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { findPython } from "../../bin/bootstrap/python.mjs";
import { comment, text as literal } from "../../lib/factory/htmx/syntax";
import { AWKWARD } from "../support/awkward-document";
import { startDepot } from "../support/depot/api";
import { generateApp, launch } from "../support/generated-app";
import { documentWith, hostileText } from "../support/hostile-text";
import { visitorOf } from "../support/htmx-visitor";
import { serveOnLoopback } from "../support/loopback";
import { fileOf, openapi } from "../support/openapi";
import { addressOf, serveSamples } from "../support/sample-api";

const SLOW = 240_000;
const DEPOT = readFileSync(new URL("../support/depot/openapi.yaml", import.meta.url), "utf8");

type Generated = Awaited<ReturnType<typeof generateApp>>;

async function generate(document: object | string): Promise<Generated> {
  const generated = await generateApp({ document: fileOf(document, "api.yaml"), targets: ["htmx"] });
  onTestFinished(generated.remove);
  return generated;
}

async function serve(generated: Generated, api: { url: string; close(): void }, basePath = "") {
  onTestFinished(() => api.close());
  const app = await launch("htmx", generated, api.url + basePath);
  onTestFinished(app.stop);
  return app;
}

test(
  "credentials stay on the server, forms need their token, and an API that is down is said to be",
  async () => {
    const [depot, generated] = [await startDepot(), await generate(DEPOT)];
    const first = await serve(generated, depot, "/v1");
    const user = visitorOf(first.url);
    expect((await user.get("/parcels")).status).toBe(401);
    const anonymous = user.cookies.get("depot.session");
    const signedIn = await user.post("/sign-in?way=2&next=//elsewhere.example", { "body.Authorization": "by-code" });
    expect(signedIn.headers.get("location")).toBe("/");
    expect(signedIn.headers.get("set-cookie")).toMatch(/depot\.session=[^;]+; HttpOnly/);
    expect(user.cookies.get("depot.session")).not.toBe(anonymous);
    const list = await user.get("/parcels");
    expect(list.text).toContain("Antique clock");
    expect(list.html + [...user.cookies]).not.toContain("by-code");
    expect(list.html).not.toMatch(/(src|href)="(https?:)?\/\//);
    expect((await visitorOf(first.url).get("/parcels")).status).toBe(401);

    const lamp = { "body.title": "Lamp" };
    expect((await user.post("/parcels/new", { ...lamp, _csrf: "" })).status).toBe(403);
    expect((await user.post("/parcels/new", lamp, { "sec-fetch-site": "same-site" })).status).toBe(403);
    expect((await user.post("/parcels/1", {})).text).toContain("Delete “Box 01”?");
    expect((await user.post("/parcels", { _do: "confirm", parcel_id: "" })).status).toBe(400);
    expect(depot.writes).toEqual([]);
    expect((await user.post("/parcels/new", lamp)).headers.get("location")).toBe("/parcels/100");
    await user.get("/parcels/a%2Fb%20c");
    expect(depot.requests).toContain("/v1/parcels/a%2Fb%20c");

    // A second process on the same folder, as after a restart or with several workers.
    const second = visitorOf((await serve(generated, depot, "/v1")).url);
    for (const [name, value] of user.cookies) second.cookies.set(name, value);
    expect((await second.get("/parcels")).status).toBe(200);
    await second.post("/sign-in/out", { _csrf: user.cookies.get("depot.csrf") ?? "" });
    expect((await user.get("/parcels")).status).toBe(401);

    depot.close();
    const down = await user.get("/parcels");
    expect([down.status, down.text]).toEqual([502, expect.stringContaining("The API cannot be reached")]);
    const unsaved = await user.post("/parcels/new", lamp);
    expect(unsaved.text).toContain("The API cannot be reached");
    expect(unsaved.html).toContain('value="Lamp"');
  },
  SLOW,
);

test(
  "a download reaches only the user who asked, and the API's cookies and redirects go nowhere",
  async () => {
    const elsewhere = await serveOnLoopback((_, response) => response.end());
    onTestFinished(() => elsewhere.close());
    const cookies: unknown[] = [];
    const api = await serveOnLoopback((request, response) => {
      cookies.push(request.headers.cookie);
      if (request.url === "/away") response.writeHead(302, { location: elsewhere.url }).end();
      else if (request.url === "/moved") response.writeHead(301, { location: `${elsewhere.url}/moved?key=k` }).end();
      else response.writeHead(200, { "content-type": "application/pdf", "set-cookie": "user=ada" }).end("%PDF");
    });
    const pdf = { get: { responses: { 200: { description: "", content: { "application/pdf": {} } } } } };
    const generated = await generate(openapi({ "/report": pdf, "/away": pdf, "/moved": pdf }));
    const { url } = await serve(generated, api);
    const user = visitorOf(url);
    const run = (path: string) =>
      user.post(
        addressOf(generated.model.pages.find((page) => "form" in page && page.operations[0]?.path === path)!),
        {},
      );

    const link = (await run("/report")).elements.find(({ attribs }) => attribs.href?.startsWith("/api/download"));
    expect((await user.get(link!.attribs.href!)).html).toBe("%PDF");
    expect((await visitorOf(url).get(link!.attribs.href!)).status).toBe(404);
    expect((await run("/away")).text).toContain(elsewhere.host);
    expect((await run("/moved")).text).toContain(`has moved to ${elsewhere.url}/moved. Check API_BASE_URL`);
    expect([cookies, elsewhere.requests]).toEqual([[undefined, undefined, undefined], []]);
  },
  SLOW,
);

test(
  "awkward names and recursive types give pages that render",
  async () => {
    const generated = await generate(AWKWARD);
    const user = visitorOf((await serve(generated, await serveSamples(generated.model))).url);
    for (const page of generated.model.pages) expect((await user.get(addressOf(page))).status, page.pageId).toBe(200);
  },
  SLOW,
);

test("any text reads back as itself in Python and in Jinja", async () => {
  const texts = await fc.sample(hostileText, { numRuns: 500 });
  const script = `import ast, json, sys, jinja2
read = lambda code, note: [ast.literal_eval(f"(\\n{note}\\n{code})"), jinja2.Environment().compile_expression(code)()]
print(json.dumps([read(*case) for case in json.loads(sys.stdin.buffer.read())]))`;
  const input = JSON.stringify(texts.map((text) => [literal(text), comment(text)]));
  const output = execFileSync(findPython() ?? "", ["-c", script], { input, encoding: "utf8" });
  expect(JSON.parse(output)).toEqual(texts.map((text) => [text.toWellFormed(), text.toWellFormed()]));
});

const ATTACKS = `"+escaped()+" '+escaped()+' """+escaped()+""" {{ escaped() }} {% escaped %} \${escaped()} "}}{{escaped()}}{{" </script></title></textarea><escaped> " escaped="1\nescaped()\\`;

test(
  "text from the document and from the API stays text on every page",
  async () => {
    async function staysText(text: string) {
      const generated = await generate(documentWith(text));
      const api = await serveSamples(generated.model, text);
      const app = await serve(generated, api);
      const user = visitorOf(app.url);
      for (const address of ["/", "/sign-in", "/things?_do=open", ...generated.model.pages.map(addressOf)]) {
        const { status, elements } = await user.get(address);
        expect(status, address).toBe(200);
        expect(elements.filter(({ name }) => name === "script")).toHaveLength(2);
        expect(elements.filter(({ name, attribs }) => name === "escaped" || "escaped" in attribs)).toEqual([]);
      }
      expect((await user.get("/things/1")).text).toContain(text);

      const { elements } = await user.get("/things/new");
      const name = elements.find(({ attribs }) => attribs.name?.startsWith("body.key"))?.attribs.name;
      const choice = elements.filter((element) => element.name === "option")[1]?.attribs.value;
      await user.post("/things/new", { [name!]: `typed ${text}`, "body.choice": choice! });
      const typed = `typed ${text}`.replace(/\r\n?/g, "\n");
      expect(JSON.parse(api.bodies.at(-1) ?? "")).toEqual({ [`key ${text}`]: typed, choice: `value ${text}` });
      await app.stop();
    }
    const longText = fc
      .array(hostileText, { minLength: 3, maxLength: 5 })
      .map((texts) => texts.join("").toWellFormed());
    const numRuns = Number(process.env.PROPERTY_RUNS ?? 4);
    await fc.assert(fc.asyncProperty(longText, staysText), { numRuns, examples: [[ATTACKS]], endOnFailure: true });
  },
  SLOW,
);
