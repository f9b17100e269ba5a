import { fieldsOf, resolveType, typeAt } from "../../model/resolve";
import type { ValuePath } from "../../model/values";
import type { SamplePlan, Table, Use } from "../plan";
import { hashOf, isTree, merged, valueAt, withValue } from "./json";
import { filterBy, pageOf, select } from "./listing";
import { Records } from "./records";
import { meaningsOf, requestReader, type Meaning, type SampleRequest } from "./request";
import { Store, type Row, type Scope } from "./store";

const refuse = (status: number, message: string) => Response.json({ message }, { status });
/** Records this wide are listed without what lies deep in them, which would take seconds to invent. */
const MANY_FIELDS = 80;
const GONE = "There is no such record. It may have been deleted.";

/** Answers a generated app's requests from sample records, which last as long as the page. */
class SampleApi {
  private readonly store;
  private readonly records;
  /** The nested lists that a user added a shared record to. */
  private readonly addedTo = new Map<Row, string>();

  constructor(private readonly plan: SamplePlan) {
    this.store = new Store(plan);
    this.records = new Records(this.store);
  }

  /** The record that a nested table stands under, and the field by which its own records name that one. */
  private parentOf(table: Table, scope: Scope) {
    const above = this.store.table(table.parent);
    const field =
      above &&
      above.home !== table.home &&
      this.records.referenceTo(this.store.homeOf(above), this.store.homeOf(table));
    const row = above && field && this.find(above, scope);
    return row && field ? { row, field } : undefined;
  }

  private rowsIn(table: Table, scope: Scope): Row[] {
    const rows = this.store.rowsOf(this.store.homeOf(table), scope).filter(({ deleted }) => !deleted);
    if (table.home === table.id || table.scope.length === 0) return rows;
    const [parent, address] = [this.parentOf(table, scope), addressOf(table, scope)];
    const hasSamples = !this.store.isUnderNew(table, scope);
    if (parent) return rows.filter((row) => this.records.refersTo(row, parent.field, parent.row));
    return rows.filter((row) =>
      row.createdAt ? this.addedTo.get(row) === address : hasSamples && (hashOf(address) + row.index) % 4 === 0,
    );
  }

  /** A key that no sample has gets a record too, since some pages ask for keys that no list gives. */
  private find(table: Table, scope: Scope): Row | undefined {
    const home = this.store.homeOf(table);
    const keys = table.keys.filter(({ param }) => Object.hasOwn(scope, param));
    const matches = this.store
      .rowsOf(home, scope)
      .filter((row) => keys.every(({ param, path }) => String(this.records.read(row, path)) === scope[param]));
    if (matches.length > 0) return matches.find(({ deleted }) => !deleted);
    const written = keys.reduce((tree: unknown, { param, path }) => withValue(tree, path, scope[param]), undefined);
    return this.store.add(home, scope, { written });
  }

  private create(table: Table, scope: Scope, payload: unknown): Row {
    const parent = table.home === table.id ? undefined : this.parentOf(table, scope);
    const reference = parent && {
      [parent.field.name]: this.records.read(parent.row, parent.row.table.keys.at(-1)?.path ?? []),
    };
    const written = merged(reference, payload ?? {});
    const row = this.store.add(this.store.homeOf(table), scope, { written, createdAt: new Date() });
    this.addedTo.set(row, addressOf(table, scope));
    this.store.made.push({ home: table.home, scope: this.records.scopeOf(row) });
    return row;
  }

  /** The declared result, invented, with `row` in its place if there is one. */
  private resultOf({ route: { result } }: SampleRequest, table: Table, path: ValuePath, row?: Row): unknown {
    if (!result) return undefined;
    const type = typeAt(this.plan.types, result.type, path) ?? { kind: "unknown" };
    const stranger = { table: { ...table, keys: [], relations: {} }, index: 0, scope: {} };
    if (!row) return this.records.render(stranger, result.type);
    const envelope = path.length > 0 ? this.records.render(stranger, result.type, 1) : undefined;
    const shape = resolveType(this.plan.types, type);
    const record = this.records.render(row, shape.kind === "array" ? shape.items : type);
    return withValue(envelope, path, shape.kind === "array" ? [record] : record);
  }

  /** A response may be a record that holds lists of other resources, so each list is laid into what there is. */
  private list(request: SampleRequest, meanings: Meaning[]): Response {
    const read = meanings.find(({ use }) => use.role === "read");
    const holder = this.store.table(read?.use.resource);
    const row = read && holder && this.find(holder, read.scope);
    if (read && !row) return refuse(404, GONE);
    let page = {
      body: read && holder && this.resultOf(request, holder, read.use.recordPath, row),
      headers: new Headers(),
    };
    for (const { use, scope } of meanings) {
      const table = this.store.table(use.resource);
      if (use.role !== "list" || !table?.listing) continue;
      const { listing } = table;
      const type = listing.itemsPath.length > 0 ? request.route.result?.type : undefined;
      const envelope = page.body ?? (type && this.records.render({ table, index: 0, scope }, type, 1));
      // What a user has just made comes first, where it can be seen.
      const rows = this.rowsIn(table, scope);
      const ordered = [...rows.filter((each) => each.createdAt).reverse(), ...rows.filter((each) => !each.createdAt)];
      const room = fieldsOf(this.plan.types, listing.itemType).length > MANY_FIELDS ? 2 : undefined;
      const all = ordered.map((each) => this.records.render(each, listing.itemType, room));
      page = pageOf(select(all, table, listing, request), envelope, listing, request);
    }
    return Response.json(page.body ?? [], { headers: page.headers });
  }

  /** An action writes the fields of its record that it names, and one that gives known records gives the samples. */
  private act(request: SampleRequest, table: Table, { recordPath }: Use, scope: Scope): unknown {
    const { route, payload, query } = request;
    const isOnRecord = table.keys.length > 0 && table.keys.every(({ param }) => Object.hasOwn(scope, param));
    const row = isOnRecord ? this.find(table, scope) : undefined;
    if (row && route.method !== "GET") {
      const given = { ...Object.fromEntries(query), ...(isTree(payload) && payload) };
      const isField = (name: string) => fieldsOf(this.plan.types, table.type).some((field) => field.name === name);
      const isKey = (name: string) => table.keys.some(({ path }) => path[0] === name);
      const changes = Object.entries(given).filter(([name]) => isField(name) && !isKey(name));
      row.written = merged(row.written, Object.fromEntries(changes));
    }
    const type = typeAt(this.plan.types, route.result?.type, recordPath);
    const item = type?.kind === "array" ? type.items : type;
    const source =
      item?.kind === "ref" ? this.store.tablesOf(item.name).find(({ scope }) => scope.length === 0) : undefined;
    if (!source) return this.resultOf(request, table, []);
    const rows = this.rowsIn(source, {});
    if (item === type) return this.resultOf(request, table, recordPath, row?.table === source ? row : rows[0]);
    const all = rows.map((each) => this.records.render(each));
    const found = [...new Set(query.keys())].reduce(
      (kept, name) => filterBy(kept, name, query.getAll(name), false),
      all,
    );
    return withValue(undefined, recordPath, found);
  }

  answer(request: SampleRequest): Response {
    const { route, payload } = request;
    const meanings = meaningsOf(request);
    if (meanings.some(({ use }) => use.role === "list")) return this.list(request, meanings);
    const { use, scope = {} } = meanings[0] ?? { use: route.uses[0] };
    const table = this.store.table(use?.resource);
    if (!use || !table) return new Response(null, { status: 204 });
    if (use.role === "list") return this.list(request, [{ use, scope }]);
    if (use.role === "action") return respond(request, this.act(request, table, use, scope));
    if (use.role === "create") {
      const [row] = [payload].flat().map((each) => this.create(table, scope, each));
      return respond(request, this.resultOf(request, table, use.recordPath, row), 201);
    }
    const row = this.find(table, scope);
    if (!row) return refuse(404, GONE);
    if (use.role === "update") row.written = merged(row.written, (Array.isArray(payload) ? payload[0] : payload) ?? {});
    const result = this.resultOf(request, table, use.recordPath, row);
    row.deleted = use.role === "delete";
    const isListed = use.role !== "find" || Array.isArray(valueAt(result, use.recordPath));
    return respond(request, isListed ? result : withValue(result, use.recordPath, [this.records.render(row)]));
  }
}

const addressOf = ({ id, scope: params }: Table, scope: Scope) =>
  JSON.stringify([id, params.map((param) => scope[param])]);

function respond({ route: { result } }: SampleRequest, body: unknown, status = 200): Response {
  if (!result) return new Response(null, { status: 204 });
  if (result.encoding === "json") return Response.json(body ?? {}, { status });
  const attachment =
    result.encoding === "binary" ? { "content-disposition": "attachment; filename=sample.txt" } : undefined;
  return new Response("A sample answer. The real one comes from your API.", { status, headers: { ...attachment } });
}

/** A stand-in for `fetch`, to be a generated app's transport. Its URLs begin with the operation's path. */
export function createSampleApi(plan: SamplePlan): (url: string, init?: RequestInit) => Promise<Response> {
  const [api, read] = [new SampleApi(plan), requestReader(plan.routes)];
  return async (url, init = {}) => {
    const request = read(url, init);
    return request ? api.answer(request) : refuse(404, "The preview answers only the operations of the document.");
  };
}
