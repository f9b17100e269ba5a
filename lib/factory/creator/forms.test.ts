import { expect, test } from "vitest";
import {
  crud,
  fileOf,
  gives,
  integer,
  list,
  modelOf,
  object,
  openapi,
  ORCHARD,
  pageOf,
  planFile,
  query,
  ref,
  rolesOf,
  takes,
  text,
  TREE,
} from "@/tests/support/openapi";

const Farm = object({ id: integer, name: text, slug: text });
const item = (operations: object) => ({
  "/trees": { get: gives(list(ref("Tree"))) },
  "/trees/{id}": { get: gives(ref("Tree")), ...operations },
});

test("a wrapped body shows its inner fields, and a wrapped response is unwrapped", async () => {
  const model = await modelOf(
    openapi({ "/trees/{id}": { get: gives(object({ tree: TREE })), put: takes(object({ tree: TREE })) } }),
  );
  expect(model.operations.find(({ method }) => method === "PUT")?.body?.wrapper).toEqual(["tree"]);
  expect(pageOf(model, "edit")).toMatchObject({
    source: { recordPath: ["tree"] },
    form: { inputs: [{ name: "name" }, {}, {}] },
  });
});

test.each<[string, object, object]>([
  ["farm_id", integer, { label: "Farm", relation: { resource: "farms", valuePath: ["id"] }, initial: ["farm", "id"] }],
  ["home_farm_ids", list(integer), { label: "Home farms", relation: { resource: "farms", valuePath: ["id"] } }],
  ["farm", text, { relation: { valuePath: ["slug"] }, initial: ["farm", "slug"] }],
  ["farm", { oneOf: [integer, ref("FarmRequest")] }, { type: { kind: "number" }, relation: { valuePath: ["id"] } }],
  ["farm", ref("FarmRequest"), { relation: { valuePath: [], pick: [["slug"]] } }],
  ["weather_id", integer, { widget: "number", relation: undefined }],
])("the relation of %s is inferred (%#)", async (name, schema, expected) => {
  const schemas = {
    Farm,
    FarmRequest: object({ slug: text }, ["slug"]),
    Tree: object({ id: integer, farm: ref("Farm") }),
  };
  const model = await modelOf(
    openapi(
      { ...crud("/farms", ref("Farm")), ...item({ patch: takes(object({ [name]: schema, note: text })) }) },
      schemas,
    ),
  );
  expect(pageOf(model, "edit", "trees").form.inputs[0]).toMatchObject(expected);
});

test("an edit saves changes by PATCH, and offers the PUT beside it", async () => {
  const model = await modelOf(
    openapi(item({ put: takes(ref("Tree")), patch: takes({ ...TREE, required: [] }) }), { Tree: TREE }),
  );
  expect(pageOf(model, "edit")).toMatchObject({
    sends: "changes",
    form: { call: { operation: "patchTreesById" } },
    replace: { operation: "putTreesById" },
  });
});

test("a PUT sends back what its form does not show", async () => {
  const Tree = object({ id: integer, name: text, row: integer, created_at: text });
  const edit = pageOf(
    await modelOf(openapi(item({ put: takes(ref("Tree")) }), { Tree }), {
      resources: { trees: { fields: { row: { hidden: true } } } },
    }),
    "edit",
  );
  expect(edit).toMatchObject({
    sends: "everything",
    form: { inputs: [{ name: "name" }] },
    keep: [{ name: "row" }, { name: "created_at" }],
  });
  expect(edit.form.call.arguments).toContainEqual({ in: "body", name: "id", routeParam: "treeId" });
});

test("a prefix is read from the scheme's description", async () => {
  const key = { type: "apiKey", in: "header", name: "Authorization", description: 'Tokens take the prefix "Token"' };
  const { security, operations } = await modelOf({
    ...ORCHARD,
    components: { ...ORCHARD.components, securitySchemes: { key } },
  });
  expect(security).toMatchObject([{ id: "key", prefix: "Token " }]);
  expect(operations[0]?.security).toEqual([["key"]]);
});

test("a credential declared on operations moves to sign-in, and a version becomes a constant", async () => {
  const parameters = [
    { name: "X-Api-Key", in: "header", required: true, schema: text },
    query("api-version", text, { required: true }),
  ];
  const model = await modelOf(openapi({ "/trees": { get: gives(list(TREE), ...parameters) } }));
  expect(model.security).toMatchObject([{ kind: "apiKey", name: "X-Api-Key" }]);
  expect(model.resources[0]?.listing).toMatchObject({
    filters: [],
    call: { arguments: [{ name: "api-version", constant: "2.0" }] },
  });
});

const TWO = openapi({
  ...crud("/farms", Farm),
  ...crud("/trees", TREE),
  "/trees/fresh": { get: gives(list(TREE), query("n", integer), query("find")) },
});

test("overrides change labels, columns, widgets, layout, order and what is hidden", async () => {
  const model = await modelOf(
    TWO,
    `
order: [trees]
operations:
  DELETE /trees/{id}: {hidden: true}
resources:
  trees-fresh: {hidden: True}
  trees:
    label: Saplings
    columns: [row, name]
    layout: table
    order: [row]
    fields:
      name: {label: Variety, widget: textarea}
      row: {relation: farms}`,
  );
  expect(model.navigation[0]?.items.map(({ label }) => label)).toEqual(["Saplings", "Farms"]);
  expect(pageOf(model, "list", "trees")).toMatchObject({
    layout: "table",
    columns: [{ name: "row" }, { label: "Variety" }],
    remove: undefined,
    actions: [],
  });
  expect(pageOf(model, "create", "trees")).toMatchObject({
    title: "New sapling",
    form: { inputs: [{ relation: { resource: "farms" } }, { widget: "textarea" }, {}] },
  });
});

test("overrides change roles, keys, paging, search and sign-in", async () => {
  const paging = { style: "page", page: { in: "query", name: "n" }, firstPage: 0, pageSize: 5 };
  const search = { in: "query", name: "find" };
  const model = await modelOf(TWO, {
    operations: { "GET /trees/fresh": { resource: "trees", role: "list" } },
    resources: { trees: { keys: ["name"], title: "row", paging, search } },
    security: [{ id: "farm", label: "Farm key", kind: "apiKey", in: "header", name: "X-Farm" }],
  });
  expect(rolesOf(model)["GET /trees/fresh"]).toBe("trees list");
  expect(model.resources[1]).toMatchObject({
    keys: [{ path: ["name"] }],
    titlePath: ["row"],
    listing: { paging, search },
  });
  expect(model.operations[0]?.security).toEqual([["farm"]]);
});

test("an override that names nothing is a warning, and a malformed one an error with its place", async () => {
  const { warnings } = await planFile(fileOf(TWO), {
    resources: { shrubs: {}, trees: { columns: ["hieght"], fields: { row: { widget: "color" } } } },
    operations: { "get /trees": {} },
  });
  expect(warnings).toEqual(
    [
      /no operation "get \/trees"/,
      /no resource shrubs/,
      /no field hieght/,
      /row in trees does not suit the widget color/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
  await expect(planFile(fileOf(TWO), { resources: { trees: { layout: "wheel" } } })).rejects.toThrow(
    /resources.trees.layout/,
  );
  await expect(planFile(fileOf(ORCHARD), { resources: { trees: { hidden: true } } })).rejects.toThrow(
    /hide every operation/,
  );
});

test("each inference is logged with its reason", async () => {
  const { decisions } = await planFile(fileOf(ORCHARD));
  for (const pattern of [
    /trees is a collection, because GET \/trees gives a list/,
    /\{id\} is a record's id/,
    /title is its name/,
    /laid out as table, because it shows 4 fields/,
  ]) {
    expect(decisions).toContainEqual(expect.stringMatching(pattern));
  }
});
