import { describe, expect, it } from "vitest";
import { crud, gives, integer, list, modelOf, object, openapi, query, ref, takes, text } from "@/tests/support/openapi";
import { planSamples } from "../plan";
import { createSampleApi } from "./api";

const id = { ...integer, readOnly: true };
const SCHEMAS = {
  Customer: object(
    {
      id,
      firstName: text,
      lastName: text,
      email: { ...text, format: "email" },
      code: { ...text, pattern: "^[A-Z]{2}\\d{3}$" },
      plan: { ...text, example: "Gold" },
      password: { ...text, writeOnly: true },
      orders: { ...list(ref("Order")), readOnly: true },
    },
    ["lastName"],
  ),
  Order: object({
    id,
    title: text,
    status: { ...text, enum: ["open", "paid", "sent"] },
    quantity: { ...integer, minimum: 10, maximum: 50, multipleOf: 5 },
    customerId: integer,
  }),
  Note: object({ id, title: text }),
};

const SHOP = openapi(
  {
    ...crud("/customers", ref("Customer")),
    ...crud("/orders", ref("Order")),
    ...crud("/customers/{customerId}/notes", ref("Note"), "noteId"),
    "/customers/{customerId}/orders": { get: gives(list(ref("Order"))), post: takes(ref("Order")) },
    "/orders": {
      post: takes(ref("Order")),
      get: gives(
        object({ count: integer, results: list(ref("Order")) }),
        query("limit", integer),
        query("offset", integer),
        query("search"),
        query("status", SCHEMAS.Order.properties["status" as never]),
        query("min_quantity", integer),
        query("sort", { ...text, enum: ["quantity", "-quantity"] }),
      ),
    },
  },
  SCHEMAS,
);

type Order = { id: number; title: string; status: string; quantity: number; customerId: number };

async function apiOf(document: object) {
  const fetchSample = createSampleApi(planSamples(await modelOf(document)));
  const send = (method: string, url: string, body?: object) => fetchSample(url, { method, body: JSON.stringify(body) });
  const json = async (...request: Parameters<typeof send>) => (await send(...request)).json();
  const orders = async (search = ""): Promise<Order[]> => (await json("GET", `/orders?limit=99&${search}`)).results;
  return { send, json, orders, get: (url: string) => json("GET", url) };
}

describe("the preview's API", () => {
  it("invents the same records each time, within the schema, and with values that agree", async () => {
    const [api, other] = await Promise.all([apiOf(SHOP), apiOf(SHOP)]);
    await other.get("/customers/7/notes");
    const customers = await api.get("/customers");
    expect(await other.get("/customers")).toEqual(customers);
    expect(new Set(customers.map(({ email }: { email: string }) => email)).size).toBe(customers.length);
    for (const customer of customers) {
      expect(customer.email).toBe(`${customer.firstName}.${customer.lastName}@example.com`.toLowerCase());
      expect(customer).toMatchObject({ code: expect.stringMatching(/^[A-Z]{2}\d{3}$/), plan: "Gold" });
      expect(customer).not.toHaveProperty("password");
    }
    const orders = await api.orders();
    expect(new Set(orders.map(({ status }) => status))).toEqual(new Set(["open", "paid", "sent"]));
    expect(orders.filter(({ quantity }) => quantity < 10 || quantity > 50 || quantity % 5)).toEqual([]);
  });

  it("relates records from both ends, and follows a change", async () => {
    const { get, json, orders } = await apiOf(SHOP);
    const order = (await orders())[0]!;
    expect((await get(`/customers/${order.customerId}`)).orders).toContainEqual(order);
    expect(await get(`/customers/${order.customerId}/orders`)).toContainEqual(order);

    const customer = await json("POST", "/customers", { lastName: "Newman" });
    expect(customer).toEqual({ id: expect.any(Number), lastName: "Newman", orders: [] });
    expect(await get(`/customers/${customer.id}/notes`)).toEqual([]);
    await json("PUT", `/orders/${order.id}`, { customerId: customer.id });
    const added = await json("POST", `/customers/${customer.id}/orders`, { title: "Second" });
    expect((await get(`/customers/${customer.id}`)).orders).toEqual([{ ...order, customerId: customer.id }, added]);
    expect(await get(`/customers/${order.customerId}/orders`)).not.toContainEqual(order);
  });

  it("pages, searches, filters and sorts", async () => {
    const { get, orders } = await apiOf(SHOP);
    const all = await orders();
    expect(await get("/orders?limit=10&offset=20")).toEqual({ count: all.length, results: all.slice(20, 30) });
    expect(await orders(`search=${all[3]!.title.toUpperCase()}`)).toEqual([all[3]]);
    expect(await orders("status=paid")).toEqual(all.filter(({ status }) => status === "paid"));
    expect(await orders("min_quantity=35")).toEqual(all.filter(({ quantity }) => quantity >= 35));
    const quantities = all.map(({ quantity }) => quantity).sort((a, b) => b - a);
    expect((await orders("sort=-quantity")).map(({ quantity }) => quantity)).toEqual(quantities);
  });

  it("answers an operation that both reads a record and lists what is in it", async () => {
    const folder = object({ id, name: text, notes: { ...list(ref("Note")), readOnly: true } });
    const paths = {
      ...crud("/folders", folder, "folderId"),
      "/folders/{folderId}/notes": { post: takes(ref("Note")) },
      "/folders/{folderId}/notes/{noteId}": { get: gives(ref("Note")) },
    };
    const { get, json } = await apiOf(openapi(paths, SCHEMAS));
    const listed = (await get("/folders"))[4];
    const note = await json("POST", `/folders/${listed.id}/notes`, { title: "Call back" });
    expect(await get(`/folders/${listed.id}`)).toEqual({ ...listed, notes: [note, ...listed.notes] });
  });

  it("follows a cursor through every record once", async () => {
    const page = object({ data: list(ref("Note")), next_cursor: text });
    const paths = { "/notes": { get: gives(page, query("cursor"), query("limit", integer)) } };
    const { get } = await apiOf(openapi(paths, SCHEMAS));
    const first = await get("/notes?limit=20");
    const last = await get(`/notes?limit=20&cursor=${first.next_cursor}`);
    expect([...first.data, ...last.data]).toEqual((await get("/notes?limit=99")).data);
    expect([first.data.length, last.next_cursor]).toEqual([20, null]);
  });

  it("creates, edits and deletes, each under its own parent", async () => {
    const { get, json, send } = await apiOf(SHOP);
    const [before, elsewhere] = [await get("/customers/1/notes"), await get("/customers/2/notes")];
    const note = await json("POST", "/customers/1/notes", { title: "Call back" });
    const url = `/customers/1/notes/${note.id}`;
    await send("PUT", url, { title: "Called" });
    expect(await get("/customers/1/notes")).toEqual([{ id: note.id, title: "Called" }, ...before]);
    expect(await get("/customers/2/notes")).toEqual(elsewhere);
    expect((await send("DELETE", url)).status).toBe(204);
    expect((await send("GET", url)).status).toBe(404);
    expect(await get("/customers/1/notes")).toEqual(before);
  });
});
