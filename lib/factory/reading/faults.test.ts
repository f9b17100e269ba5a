import { expect, test } from "vitest";
import {
  crud,
  done,
  fileOf,
  gives,
  integer,
  list,
  modelOf,
  object,
  openapi,
  pageOf,
  planFile,
  query,
  ref,
  takes,
  text,
  TREE,
} from "@/tests/support/openapi";

// Inputs that other generators have been reported to get wrong.

const inputsOf = async (body: object, schemas?: object) =>
  pageOf(await modelOf(openapi({ "/trees": { post: takes(body) } }, schemas)), "create").form.inputs;

test("a list with no item path, under a prefix, gets its page and keeps its path", async () => {
  const model = await modelOf(openapi({ "/api/v1/trees": { get: gives(list(TREE)) } }));
  expect(pageOf(model, "list")).toMatchObject({
    route: "/trees",
    operations: [{ path: "/api/v1/trees", role: "list" }],
  });
});

test("schemas that refer to themselves stay references", async () => {
  const schemas = {
    Branch: object({ name: text, twigs: list(ref("Branch")), nest: ref("Nest"), loop: ref("Loop") }),
    Nest: list(ref("Nest")),
    Loop: { allOf: [ref("Loop")] },
  };
  const { types } = await modelOf(openapi(crud("/branches", ref("Branch")), schemas));
  expect(types.Branch).toMatchObject({
    fields: [{}, { type: { items: { kind: "ref", name: "Branch" } } }, {}, { type: { kind: "unknown" } }],
  });
  expect(types.Nest).toMatchObject({ kind: "array", items: { kind: "ref", name: "Nest" } });
});

test("a chain of 5,000 references does not exhaust the stack", async () => {
  const schemas = Object.fromEntries(
    Array.from({ length: 5000 }, (_, index) => [`Link${index}`, object({ next: ref(`Link${(index + 1) % 5000}`) })]),
  );
  expect((await modelOf(openapi(crud("/links", ref("Link0")), schemas))).types).toHaveProperty("Link4999");
});

test("parameters inside a segment are bound, and the operation's own declaration wins", async () => {
  const own = { name: "ext", in: "path", required: true, schema: { enum: ["png", "jpg"] } };
  const model = await modelOf(openapi({ "/files/{name}.{ext}": { get: gives(TREE, own) } }));
  expect(model.operations[0]?.parameters).toMatchObject([{ name: "name" }, { name: "ext", type: { kind: "enum" } }]);
  expect(pageOf(model, "detail")).toMatchObject({
    route: "/files/:fileName/:ext",
    source: {
      call: {
        arguments: [
          { name: "name", routeParam: "fileName" },
          { name: "ext", routeParam: "ext" },
        ],
      },
    },
  });
});

test("each parameter keeps its own serialisation", async () => {
  const parameters = [
    query("ids", list(integer), { explode: false }),
    query("kinds", list(text)),
    query("near", object({ x: integer }), { style: "deepObject" }),
  ];
  const { operations } = await modelOf(openapi({ "/trees": { get: gives(list(TREE), ...parameters) } }));
  expect(operations[0]?.parameters.map(({ style, explode }) => [style, explode])).toEqual([
    [undefined, false],
    [undefined, undefined],
    ["deepObject", undefined],
  ]);
});

test("awkward names give safe, distinct identifiers, and keep their labels and wire names", async () => {
  const names = ["class", "2fa", "user-groups", "user_groups", "UserGroups", "用户", "api"];
  const paths = names.map((name) => [
    `/${name}`,
    { get: { operationId: name, ...gives(list(object({ [name]: text }))) } },
  ]);
  const model = await modelOf(openapi(Object.fromEntries(paths)));
  const ids = model.operations.map(({ id }) => id.toLowerCase());
  expect(new Set(ids).size).toBe(names.length);
  expect(ids).not.toContain("class");
  expect(model.pages.flatMap((page) => (page.type === "list" ? page.columns.map(({ name }) => name) : []))).toEqual(
    names,
  );
  expect(model.resources.map(({ label }) => label)).toContain("用户");
});

test("YAML values stay distinct and as written", async () => {
  const { operations, app } = await modelOf(`
openapi: 3.0
info: {title: Orchard, version: 1.10}
paths:
  /trees:
    get:
      parameters:
        - {name: kind, in: query, schema: {type: string, enum: [name, -name, no, on, 2024-01-01, 1.0, 007, True]}}
        - {name: depth, in: query, schema: {type: number, minimum: 0.50, enum: [1.0, 2]}}`);
  const [kinds, depths] = (operations[0]?.parameters ?? []).map(({ type }) =>
    type.kind === "enum" ? type.options : [],
  );
  expect(kinds?.map(({ value }) => value)).toEqual(["name", "-name", "no", "on", "2024-01-01", "1.0", "007", "True"]);
  expect(new Set(kinds?.map(({ label }) => label)).size).toBe(8);
  expect(depths?.map(({ value }) => value)).toEqual([1, 2]);
  expect(app.apiVersion).toBe("1.10");
});

test("each way to write a nullable string is one plain input, required or not", async () => {
  const body = object(
    { a: { anyOf: [text, { type: "null" }] }, b: { type: ["string", "null"] }, c: { ...text, nullable: true } },
    ["a"],
  );
  expect((await inputsOf(body)).map(({ widget, nullable, required }) => [widget, nullable, required])).toEqual([
    ["text", true, true],
    ["text", true, undefined],
    ["text", true, undefined],
  ]);
});

test.each([
  ["listed", { oneOf: [ref("Apple"), ref("Pear")] }],
  ["listed with null", { oneOf: [ref("Apple"), ref("Pear"), { type: "null" }] }],
  ["found among the parent's subtypes", {}],
])("a discriminated union is a variant picker, its variants %s", async (_, variants) => {
  const schemas = {
    Fruit: {
      ...object({ kind: text }),
      ...variants,
      discriminator: { propertyName: "kind", mapping: { apple: ref("Apple").$ref } },
    },
    Apple: { allOf: [ref("Fruit"), object({ crisp: text })] },
    Pear: { allOf: [ref("Fruit"), object({ soft: text })] },
  };
  const { types } = await modelOf(
    openapi({ "/trees": { post: takes(object({ fruit: ref("Fruit"), name: text })) } }, schemas),
  );
  expect(types.Fruit).toMatchObject({
    kind: "union",
    discriminator: "kind",
    variants: [{ tag: "apple" }, { tag: "Pear" }],
  });
  expect(types.Apple).toMatchObject({ kind: "object", fields: [{ name: "kind" }, { name: "crisp" }] });
});

test("a union takes its discriminator from the parent of its members", async () => {
  const child = { allOf: [ref("Fruit"), object({ ripe: text })] };
  const schemas = {
    Fruit: { ...object({ kind: text }), discriminator: { propertyName: "kind" } },
    Fig: child,
    Pear: child,
  };
  const model = await modelOf(openapi({ "/trees": { post: takes({ oneOf: [ref("Fig"), ref("Pear")] }) } }, schemas));
  expect(model.operations[0]?.body?.type).toMatchObject({
    discriminator: "kind",
    variants: [{ tag: "Fig" }, { tag: "Pear" }],
  });
});

test("readOnly fields are never sent, and writeOnly fields never shown", async () => {
  const model = await modelOf(
    openapi(
      crud("/trees", object({ id: { ...integer, readOnly: true }, name: text, pin: { ...text, writeOnly: true } })),
    ),
  );
  const edit = pageOf(model, "edit");
  expect(edit.form.inputs.map(({ name, initial }) => [name, initial])).toEqual([
    ["name", ["name"]],
    ["pin", undefined],
  ]);
  expect([edit.keep, edit.form.call.arguments.filter((argument) => argument.in === "body")]).toEqual([[], []]);
  expect([...pageOf(model, "detail").fields, ...pageOf(model, "list").columns].map(({ name }) => name)).not.toContain(
    "pin",
  );
});

test("an int64 is marked so that its digits are kept, and no rounded bound or example is", async () => {
  const [input] = await inputsOf(
    object({ serial: { type: "integer", format: "int64", maximum: 2 ** 63, example: 2 ** 60 } }),
  );
  expect(input).toMatchObject({ type: { int64: true, maximum: undefined }, example: undefined });
});

test("a surplus key and a broken reference are warnings with pointers, and the rest is generated", async () => {
  const { model, warnings } = await planFile(
    fileOf(
      openapi(
        { "/trees": { get: { ...gives(list(ref("Tree"))), colour: 1 }, post: takes(ref("Gone")) } },
        { Tree: TREE },
      ),
    ),
  );
  expect(warnings).toEqual([
    expect.stringContaining(
      "api.json#/paths/~1trees/post/requestBody/content/application~1json/schema: the reference #/components/schemas/Gone",
    ),
    expect.stringContaining("api.json#/paths/~1trees/get/colour"),
  ]);
  expect(model.pages.map(({ type }) => type)).toEqual(["list", "create"]);
});

test("Swagger 2.0 is upgraded: server, bodies, forms, collection formats and schemes", async () => {
  const ids = { name: "ids", in: "query", type: "array", items: integer };
  const { app, operations, security } = await modelOf({
    swagger: "2.0",
    host: "orchard.example",
    basePath: "/v2/",
    securityDefinitions: { basic: { type: "basic" }, oauth: { type: "oauth2", flow: "password", tokenUrl: "/token" } },
    paths: {
      "/trees": {
        get: { parameters: [ids], responses: { 200: { schema: list({ $ref: "#/definitions/Tree" }) } } },
        post: {
          parameters: [{ name: "tree", in: "body", required: true, schema: { $ref: "#/definitions/Tree" } }],
          ...done,
        },
        put: { parameters: [{ name: "photo", in: "formData", type: "file" }], ...done },
      },
    },
    definitions: { Tree: TREE },
  });
  expect(app.apiBaseUrl).toBe("https://orchard.example/v2");
  expect(operations).toMatchObject([
    { parameters: [{ explode: false }], result: { type: { items: { name: "Tree" } } } },
    { body: { encoding: "json", required: true } },
    { body: { encoding: "multipart" } },
  ]);
  expect(security).toMatchObject([{ kind: "oauth2", password: { tokenUrl: "/token" } }, { kind: "basic" }]);
});

test("a form body's deepObject encoding and a pattern with Unicode classes are kept", async () => {
  const schema = object({ name: { ...text, pattern: "^\\p{L}+$" }, tags: object({ a: text }) });
  const content = { "application/x-www-form-urlencoded": { schema, encoding: { tags: { style: "deepObject" } } } };
  const model = await modelOf(openapi({ "/trees": { post: { requestBody: { content }, ...done } } }));
  expect(model.operations[0]?.body?.brackets).toBe(true);
  expect(pageOf(model, "create").form.inputs[0]?.type).toMatchObject({ pattern: "^\\p{L}+$" });
});

test("a multipart body's part called file is one, whatever its type", async () => {
  const content = { "multipart/form-data": { schema: object({ file: { type: "object" }, name: text }) } };
  const model = await modelOf(openapi({ "/trees": { post: { requestBody: { content }, ...done } } }));
  expect(pageOf(model, "create").form.inputs.map(({ widget }) => widget)).toEqual(["text", "file"]);
});

test("OpenAPI 3.2's QUERY and additional operations are read", async () => {
  const { operations } = await modelOf({
    ...openapi({ "/trees": { query: takes(TREE), additionalOperations: { PRUNE: done } } }),
    openapi: "3.2.0",
  });
  expect(operations.map(({ method }) => method)).toEqual(["QUERY", "PRUNE"]);
});
