import { type Code, print } from "../code/print";
import { arrow, call, literal, object, quote } from "../code/syntax";
import type { Listing, Paging, Resource, Slot, ValueType } from "../model/schema";
import { constantsOf } from "../targets/requests";
import { access, dataOf, rowsAt, titleOf } from "./access";
import { givenCode, slotCode } from "./requests";
import { SourceFile } from "./source-file";
import type { App } from "./app";

function rowsOf(file: SourceFile, listing: Listing) {
  return rowsAt(file, dataOf(file.app.operation(listing.call.operation)), listing.itemsPath, listing.recordPath);
}

/** The type that the compiler gives to a row of the listing. */
export function rowTypeOf(app: App, listing: Listing): ValueType {
  return rowsOf(new SourceFile(app, "api/unused"), listing).row;
}

function nextCursor(file: SourceFile, listing: Listing, { next, cursor }: Extract<Paging, { style: "cursor" }>): Code {
  const data = dataOf(file.app.operation(listing.call.operation));
  const inUrl = (url: string) => call(file.use("queryParam"), url, quote(cursor.name));
  switch (next.from) {
    case "header":
      return arrow("{ headers }", `headers.get(${quote(next.path[0] ?? "")})`);
    case "linkHeader":
      return arrow("{ headers }", inUrl(`${file.use("nextLink")}(headers)`));
    case "bodyUrl":
      return arrow("{ data }", inUrl(access(file, data, next.path).code));
    case "body":
      return arrow("{ data }", access(file, data, next.path).code);
    case "lastItem": {
      const rows = rowsAt(file, data, listing.itemsPath);
      return arrow(
        "{ data }",
        access(file, { code: `${rows.code}?.at(-1)`, type: rows.row, maybe: true }, next.path).code,
      );
    }
  }
}

function pagingCode(file: SourceFile, listing: Listing, paging: Paging): Code {
  const operation = file.app.operation(listing.call.operation);
  const slot = (value: Slot) => slotCode(file, operation, value);
  const size = { size: paging.size && slot(paging.size), pageSize: String(paging.pageSize) };
  if (paging.style === "offset") return object({ offset: slot(paging.offset), ...size });
  if (paging.style === "page") {
    return object({
      page: slot(paging.page),
      firstPage: paging.firstPage === 1 ? undefined : String(paging.firstPage),
      ...size,
    });
  }
  const hasMore = paging.hasMorePath && arrow("{ data }", access(file, dataOf(operation), paging.hasMorePath).code);
  return object({ cursor: slot(paging.cursor), ...size, next: nextCursor(file, listing, paging), hasMore });
}

function totalCode(file: SourceFile, { call: { operation }, total }: Listing): Code | undefined {
  if (!total) return undefined;
  if (total.from === "body")
    return arrow("{ data }", access(file, dataOf(file.app.operation(operation)), total.path).code);
  return arrow(
    "{ headers }",
    total.from === "header" ? `headers.get(${quote(total.path[0] ?? "")})` : `${file.use("rangeTotal")}(headers)`,
  );
}

export function collectionDeclaration(file: SourceFile, resource: Resource, listing: Listing): string {
  const operation = file.app.operation(listing.call.operation);
  const slot = (value: Slot | undefined) => value && slotCode(file, operation, value);
  const rows = rowsOf(file, listing);
  const { sort, paging } = listing;
  const sortOptions = sort?.options.map(({ label, value, direction, column, descending }) => ({
    label,
    value,
    direction,
    column,
    descending: descending || undefined,
  }));
  const title = titleOf(file, { code: "row", type: rows.row }, resource);
  const options = {
    rows: arrow("data", rows.code),
    title: title && arrow("row", title),
    total: totalCode(file, listing),
    paging: paging && pagingCode(file, listing, paging),
    search: slot(listing.search),
    sort: sort && object({ by: slot(sort.by), direction: slot(sort.direction), options: literal(sortOptions) }),
    always: givenCode(
      file,
      { operation: operation.id, arguments: constantsOf(listing) },
      () => undefined,
      operation.body?.required,
    ),
  };
  const collection = call(file.use("collection"), file.endpoint(operation.id), object(options, { expand: true }));
  return print([`export const ${file.app.listName(resource.id)} = `, collection, ";"]);
}
