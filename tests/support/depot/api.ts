import { createHash } from "node:crypto";
import { text } from "node:stream/consumers";
import { JSONParse, JSONStringify } from "json-with-bigint";
import { serveOnLoopback } from "../loopback";

type Row = Record<string, unknown>;
type Answer = [status: number, body?: unknown, headers?: Record<string, string>];

/** Above 2^53, and odd, so a `number` cannot hold it. */
export const LARGE_ID = 9007199254740993n;

const CREDENTIALS = ["Token k1", `Basic ${btoa("ada:secret")}`, "Bearer t1", "Bearer by-password", "Bearer by-code"];

export const FULL_PARCEL = {
  title: "Antique clock",
  status: "in_transit",
  weight: 1250.5,
  due: "2025-03-01",
  sentAt: "2025-02-20T10:15:30.123+05:30",
  carrierId: 2,
  accountNumber: LARGE_ID + 2n,
  fragile: true,
  tags: ["gift"],
  address: { street: "1 Quay Lane", undocumented: "gate 4" },
  contents: [{ name: "Clock", count: 1 }],
  customs: { eu: 40 },
  payment: { kind: "invoice", days: 30 },
  internalCode: "X-17",
  legacyFlag: true,
};

function seed(): { parcels: Row[]; carriers: Row[] } {
  const plain = Array.from({ length: 59 }, (_, index) => ({
    id: index + 1,
    title: `Box ${String(index + 1).padStart(2, "0")}`,
    status: index % 10 === 0 ? "delivered" : "pending",
  }));
  return {
    parcels: [{ id: LARGE_ID, createdAt: "2025-02-19T08:00:00Z", ...FULL_PARCEL }, ...plain],
    carriers: ["Albatross", "Bison", "Cheetah"].map((name, index) => ({
      id: index + 1,
      name,
      email: "hi@example.com",
    })),
  };
}

function listParcels(parcels: Row[], query: URLSearchParams): Row {
  const found = parcels
    .filter(({ title }) => String(title).includes(query.get("q") ?? ""))
    .filter(({ status }) => !query.has("status") || status === query.get("status"));
  const [page, limit] = [Number(query.get("page")), Number(query.get("limit"))];
  const sorted = query.get("sort") === "-title" ? found.toReversed() : found;
  return { total: found.length, items: sorted.slice((page - 1) * limit, page * limit) };
}

/** The API of openapi.yaml, with records in memory and an OAuth server. It sends no CORS headers. */
export async function startDepot() {
  let data = seed();
  let challenge = "";
  const depot = {
    /** The requests that were not reads. */
    writes: [] as { request: string; body: unknown }[],
    /** What the next request gets in place of its answer. */
    nextAnswer: undefined as Answer | undefined,
    reset() {
      data = seed();
      depot.writes = [];
      depot.nextAnswer = undefined;
    },
  };

  function oauth({ pathname, searchParams: query }: URL, form: URLSearchParams): Answer {
    if (pathname === "/oauth/authorize") {
      challenge = query.get("code_challenge") ?? "";
      return [302, undefined, { location: `${query.get("redirect_uri")}?code=c1&state=${query.get("state")}` }];
    }
    const proof = createHash("sha256")
      .update(form.get("code_verifier") ?? "")
      .digest("base64url");
    if (form.get("code") === "c1" && proof === challenge) return [200, { access_token: "by-code" }];
    if (form.get("grant_type") === "password" && form.get("password") === "secret")
      return [200, { access_token: "by-password" }];
    return [400, { error: "invalid_grant", error_description: "Wrong password." }];
  }

  function answer(method: string, { pathname, searchParams: query }: URL, body: Row): Answer {
    const [, , name, id, action] = pathname.split("/");
    const rows = name === "parcels" ? data.parcels : data.carriers;
    const index = rows.findIndex((row) => String(row.id) === id);
    if (!id && method === "POST") return [201, rows[rows.push({ ...body, id: 100 }) - 1]];
    if (!id && name === "parcels") return [200, listParcels(rows, query)];
    if (!id) return [200, query.has("cursor") ? { data: rows.slice(2) } : { data: rows.slice(0, 2), next_cursor: "b" }];
    if (index < 0) return [404, { message: "No such record." }];
    if (action) return [200, { barcode: "4006381333931" }];
    if (method === "DELETE") return [204, void rows.splice(index, 1)];
    if (method !== "GET") rows[index] = { ...(method === "PATCH" && rows[index]), ...body, id: rows[index]?.id };
    return [200, rows[index]];
  }

  const server = await serveOnLoopback(async (request, response) => {
    const { method = "GET", headers } = request;
    const [url, raw] = [new URL(request.url ?? "", "http://depot"), await text(request)];
    const body = headers["content-type"] === "application/json" ? JSONParse(raw) : raw;
    if (method !== "GET") depot.writes.push({ request: `${method} ${url.pathname}`, body });
    const refusal: Answer | undefined = CREDENTIALS.includes(headers.authorization ?? "")
      ? undefined
      : [401, { message: "Who are you?" }];
    const [status, json, more] = url.pathname.startsWith("/oauth/")
      ? oauth(url, new URLSearchParams(raw))
      : (depot.nextAnswer ?? refusal ?? answer(method, url, body));
    depot.nextAnswer = undefined;
    response.writeHead(status, { "content-type": "application/json", ...more }).end(JSONStringify(json));
  });
  return Object.assign(depot, server);
}
