import { expect, test } from "vitest";
import {
  crud,
  gives,
  integer,
  list,
  modelOf,
  object,
  openapi,
  pageOf,
  query,
  rolesOf,
  text,
  TREE,
} from "@/tests/support/openapi";

const trees = list(TREE);
const numbers = (...names: string[]) => names.map((name) => query(name, integer));

async function listingOf(result: object, ...parameters: object[]) {
  return (await modelOf(openapi({ "/trees": { get: gives(result, ...parameters) } }))).resources[0]?.listing;
}

test.each<[string, object, object[], object]>([
  [
    "Django REST framework",
    object({ count: integer, next: text, results: trees }),
    numbers("limit", "offset"),
    { itemsPath: ["results"], paging: { style: "offset", size: { name: "limit" } }, total: { path: ["count"] } },
  ],
  [
    "Spring",
    object({ content: trees, totalElements: integer, totalPages: integer }),
    [query("pageable", object({ page: { ...integer, minimum: 0 }, size: integer }), { required: true })],
    {
      itemsPath: ["content"],
      paging: { style: "page", firstPage: 0 },
      total: { path: ["totalElements"] },
      filters: [],
    },
  ],
  [
    "HAL",
    object({ _embedded: object({ treeList: trees }), page: object({ totalElements: integer }) }),
    numbers("page"),
    { itemsPath: ["_embedded", "treeList"], total: { path: ["page", "totalElements"] } },
  ],
  [
    "JSON:API",
    object({ data: trees, included: trees, meta: object({ pagination: object({ total: integer }) }) }),
    numbers("page[number]", "page[size]"),
    {
      itemsPath: ["data"],
      paging: { page: { name: "page[number]" }, size: { name: "page[size]" } },
      total: { path: ["meta", "pagination", "total"] },
    },
  ],
  [
    "a result wrapper",
    object({ code: integer, data: object({ records: trees, total: integer }) }),
    numbers("pageNum", "pageSize"),
    { itemsPath: ["data", "records"], paging: { firstPage: 1 }, total: { path: ["data", "total"] } },
  ],
  [
    "a named list",
    object({ trees, treesCount: integer }),
    [],
    { itemsPath: ["trees"], paging: undefined, total: { path: ["treesCount"] } },
  ],
  [
    "page tokens",
    object({ trees, nextPageToken: text }),
    [query("pageToken")],
    { paging: { style: "cursor", next: { from: "body", path: ["nextPageToken"] } } },
  ],
  [
    "the last id as cursor",
    object({ data: trees, has_more: { type: "boolean" } }),
    [query("starting_after"), query("ending_before")],
    { paging: { next: { from: "lastItem", path: ["id"] }, hasMorePath: ["has_more"] }, filters: [] },
  ],
  [
    "a next URL",
    object({ results: trees, next: { ...text, format: "uri" } }),
    [query("cursor")],
    { paging: { next: { from: "bodyUrl", path: ["next"] } } },
  ],
  [
    "a list with a filter called size",
    trees,
    [query("size"), query("offset"), query("limit")],
    { paging: { size: { name: "limit" } }, filters: [{ name: "size" }] },
  ],
  [
    "a timeline",
    trees,
    [query("since_id"), query("max_id")],
    { paging: { cursor: { name: "max_id" }, next: { from: "lastItem" } } },
  ],
  ["a bare array with a cursor", trees, [query("cursor")], { paging: { next: { from: "linkHeader" } } }],
  [
    "a count of this page alone",
    object({ trees, count: { ...integer, description: "How many are in the current page." } }),
    [],
    { total: undefined },
  ],
  [
    "records beside the time they were added",
    list(object({ added_at: text, tree: TREE })),
    [],
    { recordPath: ["tree"] },
  ],
  [
    "a bare array",
    trees,
    [query("page", integer), query("per_page", { ...integer, maximum: 10 })],
    { paging: { pageSize: 10 }, total: { from: "header", path: ["X-Total-Count"] } },
  ],
])("the envelope, paging and total of %s are read", async (_, result, parameters, expected) => {
  expect(await listingOf(result, ...parameters)).toMatchObject(expected);
});

test("a record that holds an array is not a list", async () => {
  const model = await modelOf(openapi({ "/basket": { get: gives(object({ id: integer, items: trees })) } }));
  expect(rolesOf(model)).toEqual({ "GET /basket": "basket read" });
});

test.each<[object[], object]>([
  [[query("ordering")], { value: "-name" }],
  [[query("sort", { enum: ["name", "-name"] })], { value: "-name" }],
  [[query("sort", list(text), { description: "In the format: property,(asc|desc)." })], { value: "name,desc" }],
  [
    [query("order", { enum: ["ASC", "DESC"] }), query("order_by", { enum: ["name"] })],
    { value: "name", direction: "DESC" },
  ],
])("sorting downwards is spelt as the API spells it (%#)", async (parameters, expected) => {
  const options = (await listingOf(trees, ...parameters))?.sort?.options;
  expect(options?.find(({ column, descending }) => column === "name" && descending)).toMatchObject(expected);
});

test("what is not search, paging or plumbing is a filter", async () => {
  const listing = await listingOf(
    trees,
    query("q"),
    query("fields"),
    query("status", { enum: ["ripe", "green"] }),
    query("farm", text, { required: true }),
  );
  expect(listing?.search).toEqual({ in: "query", name: "q" });
  expect(listing?.filters.map(({ name, visibility }) => [name, visibility])).toEqual([
    ["status", "shouldShow"],
    ["farm", "mustShow"],
  ]);
});

test("of two filters with one label, one is offered", async () => {
  const filters = [query("farm", integer), query("farm_id", integer), query("day<"), query("day>")];
  const model = await modelOf(openapi({ ...crud("/farms", TREE), "/trees": { get: gives(trees, ...filters) } }));
  expect(model.resources[1]?.listing?.filters.map(({ name }) => name)).toEqual(["farm_id", "day<", "day>"]);
});

test("a column is not spent on a constant or on the title again, and seconds are shown as a time", async () => {
  const record = object({ name: text, slug: text, type: { enum: ["tree"] }, row: integer, created: integer });
  const { columns } = pageOf(await modelOf(openapi({ "/trees": { get: gives(list(record)) } })), "list");
  expect(columns.map(({ name, display }) => `${name} ${display}`)).toEqual([
    "name text",
    "row number",
    "created datetime",
  ]);
});

test.each<[object, string, string[]]>([
  [text, "list", []],
  [object({ id: integer, name: text, row: integer }), "cards", ["list"]],
  [object({ name: text, photo_url: text }), "grid", ["list"]],
  [TREE, "table", ["cards", "list"]],
])("the layout follows the density rule (%#)", async (record, layout, fallbacks) => {
  const page = pageOf(await modelOf(openapi({ "/trees": { get: gives(list(record)) } })), "list");
  expect([page.layout, page.responsive.fallbackLayouts.map((fallback) => fallback.layout)]).toEqual([
    layout,
    fallbacks,
  ]);
});

test("identifying fields must show, metadata is folded away, and a table keeps to six columns", async () => {
  const notes = Object.fromEntries(["a", "b", "c", "d", "e", "f"].map((name) => [name, text]));
  const model = await modelOf(
    openapi(
      crud("/trees", object({ id: integer, ...notes, self_url: text, created_at: text, status: text, name: text })),
    ),
  );
  const visibility = Object.fromEntries(pageOf(model, "detail").fields.map((field) => [field.name, field.visibility]));
  expect(visibility).toMatchObject({
    id: "mustShow",
    name: "mustShow",
    status: "shouldShow",
    self_url: "niceToShow",
    created_at: "niceToShow",
  });
  expect(pageOf(model, "list").columns.map(({ name }) => name)).toEqual(["name", "a", "b", "c", "status", "id"]);
});

test("a long record opens with its most telling fields, and its wide ones last", async () => {
  const flags = Object.fromEntries([..."abcdefghijklmn"].map((name) => [name, { type: "boolean" }]));
  const record = object({ ...flags, description: text, id: integer, name: text, price: { type: "number" } });
  const { fields } = pageOf(await modelOf(openapi(crud("/trees", record))), "detail");
  const open = fields.filter(({ visibility }) => visibility !== "niceToShow");
  expect(open.map(({ name }) => name)).toEqual(["name", "price", ..."abcdefgh", "id", "description"]);
  expect(open[1]?.display).toBe("money");
});

test("a person is named by both names", async () => {
  const { resources } = await modelOf(
    openapi(crud("/people", object({ id: integer, firstName: text, lastName: text }))),
  );
  expect(resources[0]).toMatchObject({ titlePath: ["lastName"], firstNamePath: ["firstName"] });
});

test("fields kept under metadata or attributes serve as key, title and present values", async () => {
  const record = object({ metadata: object({ name: text, uid: text }), attributes: object({ height: integer }) });
  const paths = {
    "/trees": { get: gives(list(record)) },
    "/trees/{name}": { get: gives(record), put: crud("/x", object({ height: integer }))["/x"]?.post },
  };
  const model = await modelOf(openapi(paths));
  expect(model.resources[0]).toMatchObject({ keys: [{ path: ["metadata", "name"] }], titlePath: ["metadata", "name"] });
  expect(pageOf(model, "edit").form.inputs[0]?.initial).toEqual(["attributes", "height"]);
});
