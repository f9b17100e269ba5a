import { expect, test } from "vitest";
import {
  crud,
  done,
  gives,
  integer,
  list,
  modelOf,
  object,
  openapi,
  pageOf,
  query,
  ref,
  rolesOf,
  takes,
  text,
  TREE,
} from "@/tests/support/openapi";

const rolesIn = async (paths: Record<string, object>) => Object.values(rolesOf(await modelOf(openapi(paths)))).sort();
const ALL_FIVE = ["create", "delete", "list", "read", "update"].map((role) => `trees ${role}`);
const byId = object({ id: text }, ["id"]);
const id = query("id", text, { required: true });

test.each<[string, Record<string, object>]>([
  ["plain paths", crud("/trees", TREE)],
  [
    "trailing slashes under a prefix",
    {
      "/api/v2/trees/": { get: gives(list(TREE)), post: takes(TREE) },
      "/api/v2/trees/{pk}/": { get: gives(TREE), patch: takes(TREE), delete: done },
    },
  ],
  [
    "suffixes, with POST to update",
    {
      "/Trees.json": { get: gives(list(TREE)), post: takes(TREE) },
      "/Trees/{Sid}.json": { get: gives(TREE), post: takes(TREE), delete: done },
    },
  ],
  ["a version parameter", crud("/api/v{version}/trees", TREE)],
  [
    "OData keys",
    {
      "/Trees": { get: gives(object({ value: list(TREE) })), post: takes(TREE) },
      "/Trees({key})": { get: gives(TREE), patch: takes(TREE), delete: done },
    },
  ],
  [
    "a singular item path",
    {
      "/trees": { get: gives(list(TREE)) },
      "/tree": { post: takes(TREE) },
      "/tree/{id}": { get: gives(TREE), put: takes(TREE), delete: done },
    },
  ],
  [
    "an update on the collection",
    {
      "/trees": { get: gives(list(TREE)), post: takes(TREE), put: takes(TREE) },
      "/trees/{id}": { get: gives(TREE), delete: done },
    },
  ],
  ["no schemas at all", { "/trees": { get: {}, post: {} }, "/trees/{id}": { get: {}, put: {}, delete: {} } }],
  [
    "dotted calls",
    {
      "/trees.list": { post: gives(list(TREE)) },
      "/trees.info": { post: takes(byId, TREE) },
      "/trees.create": { post: takes(TREE) },
      "/trees.update": { post: takes(object({ id: text, name: text })) },
      "/trees.delete": { post: takes(byId) },
    },
  ],
  [
    "verb-first calls",
    {
      "/ListTrees": { post: gives(list(TREE)) },
      "/GetTree": { post: takes(byId, TREE) },
      "/CreateTree": { post: takes(TREE) },
      "/UpdateTree": { post: takes(object({ id: text, name: text })) },
      "/DeleteTree": { post: takes(byId) },
    },
  ],
  [
    "controller actions",
    {
      "/api/Trees/GetAll": { get: gives(list(TREE)) },
      "/api/Trees/GetById/{id}": { get: gives(TREE) },
      "/api/Trees/Add": { post: takes(TREE) },
      "/api/Trees/Update/{id}": { put: takes(TREE) },
      "/api/Trees/Delete/{id}": { delete: done },
    },
  ],
  [
    "keys in the query",
    {
      "/trees/list": { get: gives(list(TREE)) },
      "/trees/get": { get: gives(TREE, id) },
      "/trees/add": { post: takes(TREE) },
      "/trees/edit": { post: { ...takes(TREE), parameters: [id] } },
      "/trees/remove": { post: gives(TREE, id) },
    },
  ],
])("a resource is found from %s", async (_, paths) => {
  expect(await rolesIn(paths)).toEqual(ALL_FIVE);
});

test("a table addressed by filters gets all four pages, with the operator before its key", async () => {
  const filter = query("id");
  const rows = gives(list(TREE), filter, ...["select", "order", "limit", "offset"].map((name) => query(name)));
  const model = await modelOf(
    openapi({
      "/trees": {
        get: rows,
        post: takes(TREE),
        patch: { ...takes(TREE), parameters: [filter] },
        delete: { ...done, parameters: [filter] },
      },
    }),
  );
  const key = { in: "query", name: "id", routeParam: "treeId", prefix: "eq." };
  expect(model.pages.map(({ type }) => type)).toEqual(["list", "detail", "create", "edit"]);
  expect(pageOf(model, "detail")).toMatchObject({
    source: { recordPath: ["0"], call: { arguments: [key] } },
    remove: { arguments: [key] },
  });
});

test("a nested resource shares its parent's parameter, whatever each path calls it", async () => {
  const model = await modelOf(openapi({ ...crud("/farms", TREE), ...crud("/farms/{farm_id}/trees", TREE) }));
  expect(pageOf(model, "detail", "farms").related).toEqual(["farms-trees-list"]);
  expect(pageOf(model, "edit", "farms-trees")).toMatchObject({
    route: "/farms/:farmId/trees/:treeId/edit",
    form: {
      call: {
        arguments: [
          { name: "farm_id", routeParam: "farmId" },
          { name: "id", routeParam: "treeId" },
        ],
      },
    },
  });
});

test("a nested resource with no GET is listed from its parent's record", async () => {
  const farm = object({ id: integer, trees: list(TREE) });
  const { resources } = await modelOf(openapi({ ...crud("/farms", farm), "/farms/{id}/trees": { post: takes(TREE) } }));
  expect(resources[1]?.listing).toMatchObject({ call: { operation: "getFarmsById" }, itemsPath: ["trees"] });
});

test("a parameter that no resource owns is asked for first", async () => {
  const model = await modelOf(openapi(crud("/regions/{region}/trees", TREE)));
  expect(pageOf(model, "finder")).toMatchObject({ inputs: [{ name: "region" }], target: "regions-trees-list" });
  expect(model.navigation[0]?.items).toEqual([{ label: "Trees", page: "regions-trees-choose" }]);
});

test("a singleton has a detail and an edit page, even above an item path", async () => {
  const model = await modelOf(
    openapi({ "/user": { get: gives(TREE), patch: takes(TREE) }, "/user/{account_id}": { get: gives(TREE) } }),
  );
  expect(rolesOf(model)).toMatchObject({ "GET /user": "user read", "PATCH /user": "user update" });
  expect(model.resources.map(({ kind }) => kind)).toEqual(["singleton", "collection"]);
});

test("every other operation is an action on its record, its list or its tag", async () => {
  const model = await modelOf(
    openapi({
      ...crud("/trees", TREE),
      "/trees/{id}:prune": { post: done },
      "/trees/{id}/addBees": { post: takes(byId) },
      "/trees/import": { post: takes(list(TREE)) },
      "/session/logout": { get: { ...done, tags: ["Access"] } },
    }),
  );
  expect(pageOf(model, "detail").actions).toEqual(["trees-prune", "trees-add-bees"]);
  expect(pageOf(model, "list").actions).toEqual(["trees-import"]);
  expect(pageOf(model, "action", "access").effect).toBe("write");
});

test("a record with a two-part key is opened from any list of its type, and created from there too", async () => {
  const Plot = object({ id: integer, name: text, owner: object({ id: integer, login: text }) });
  const model = await modelOf(
    openapi(
      {
        "/plots/search": { get: gives(list(ref("Plot"))) },
        "/plots/{owner}/{plot}": { get: gives(ref("Plot")) },
        "/me/plots": { get: gives(list(ref("Plot"))), post: takes(ref("Plot")) },
      },
      { Plot },
    ),
  );
  const keys = [
    { param: "owner", path: ["owner", "login"] },
    { param: "plot", path: ["name"] },
  ];
  expect(model.resources).toMatchObject([{ keys, pages: { create: "me-plots-create" } }, { keys }]);
  expect(pageOf(model, "list", "me-plots").rowPage).toBe("plots-detail");
});

test("a row finds the keys of its parent in the parent that it holds", async () => {
  const Pest = object({ id: integer, name: text, plantation: object({ id: integer, owner: text, name: text }) });
  const paths = { "/pests": { get: gives(list(ref("Pest"))) }, ...crud("/plants/{owner}/{plant}/pests", ref("Pest")) };
  const model = await modelOf(openapi(paths, { Pest }));
  expect(model.resources[0]?.keys.map(({ path }) => path.join("."))).toEqual([
    "plantation.owner",
    "plantation.name",
    "id",
  ]);
});

test("operations that each have their own version, or end in /json, are still one resource", async () => {
  const model = await modelOf(
    openapi({
      "/v6/trees/json": { get: gives(list(TREE)) },
      "/v2/trees": { post: takes(TREE) },
      "/v13/trees/{id}/json": { get: gives(TREE) },
      "/v4/trees/{id}": { delete: done },
    }),
  );
  expect(Object.values(rolesOf(model)).sort()).toEqual(["trees create", "trees delete", "trees list", "trees read"]);
});

test("tags head a long navigation, and the lists below a sole tenant are in it", async () => {
  const names = ["ants", "bees", "cows", "dogs", "eels", "figs", "goats", "hens", "inks"];
  const lists = names.map((name, index) => [
    `/farms/{id}/${name}`,
    { get: { ...gives(list(TREE)), tags: [index < 5 ? "near" : "far"] } },
  ]);
  const { navigation } = await modelOf(openapi({ ...crud("/farms", TREE), ...Object.fromEntries(lists) }));
  expect(navigation.map(({ label, items }) => [label, items.length])).toEqual([
    ["", 1],
    ["Near", 5],
    ["Far", 4],
  ]);
});

test("a parameter of the resource's name and `id` is its id, and not a field that ends the same way", async () => {
  const app = object({ id: integer, app_id: integer, name: text });
  const { resources } = await modelOf(openapi(crud("/payment-apps", app, "payment_app_id")));
  expect(resources[0].keys).toMatchObject([{ path: ["id"] }]);
});

test("a PUT with no body, where there is nothing to read, adds a member and sends no body", async () => {
  const item = { put: { operationId: "putTree", ...done }, delete: done };
  const model = await modelOf(openapi({ "/trees": { get: gives(list(TREE)) }, "/trees/{id}": item }));
  expect(model.pages.map(({ type }) => type)).not.toContain("edit");
  expect(model.operations.find(({ method }) => method === "PUT")?.body).toBeUndefined();
});
