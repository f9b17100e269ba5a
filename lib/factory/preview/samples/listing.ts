import type { Listing } from "../../model/resources";
import { squash, wordsOf } from "../../model/words";
import type { Table } from "../plan";
import { isTree, textsIn, valueAt, withValue } from "./json";
import type { SampleRequest } from "./request";
import { nounOf } from "./text";

const compare = new Intl.Collator("en", { numeric: true }).compare;

const LOWER_BOUND = /^(min|gte?|from|after|since|start)$/;
const UPPER_BOUND = /^(max|lte?|to|before|until|end)$/;
const NEGATION = /^(n|ne|not|exclude)$/;
const FILLER = /^(filter|by|is|id|ids|in|eq|ic|contains|like|at|date)$/;
const OPERATORS = [LOWER_BOUND, UPPER_BOUND, NEGATION, FILLER];

const gistOf = (name: string) =>
  nounOf(
    wordsOf(name)
      .filter((word) => !OPERATORS.some((operator) => operator.test(word)))
      .join(" "),
  );

/** The field that a filter or a sort order means: `createdAt` for `created_after`, or `site` for `site_id`. */
function fieldIn(record: unknown, name: string): { value: unknown } | undefined {
  if (!isTree(record)) return undefined;
  const fields = Object.entries({ ...(isTree(record.attributes) && record.attributes), ...record });
  const gist = gistOf(name);
  const found =
    fields.find(([key]) => squash(key) === squash(name)) ??
    fields.find(([key]) =>
      gist ? gistOf(key) === gist || gistOf(key) === `${gist} list` : wordsOf(name).includes(key),
    );
  return found && { value: found[1] };
}

function order(a: string, b: string): number {
  return a !== "" && b !== "" && Number.isFinite(Number(a) - Number(b)) ? Number(a) - Number(b) : compare(a, b);
}

const mentions = (value: unknown, text: string, depth?: number) =>
  textsIn(value, depth).some(
    (each) => !/^(data|https?):/.test(each) && each.toLowerCase().includes(text.toLowerCase()),
  );

function passes(value: unknown, name: string, wanted: string[], isTyped: boolean): boolean {
  const has = (operator: RegExp) => wordsOf(name).some((word) => operator.test(word));
  // A reference is matched by what names it, and not by any number in it.
  const names = [value].flat().map((each) =>
    isTree(each)
      ? Object.entries(each)
          .filter(([key, inner]) => typeof inner === "string" || /^(id|value)$/.test(key))
          .map(([, inner]) => inner)
      : each,
  );
  const texts = textsIn(names);
  const [bound = ""] = wanted;
  if (has(LOWER_BOUND)) return texts.some((text) => order(text, bound) >= 0);
  if (has(UPPER_BOUND)) return texts.some((text) => order(text, bound) <= 0);
  const isPartial = isTyped && typeof value === "string";
  return has(NEGATION) !== wanted.some((one) => (isPartial ? mentions(value, one) : texts.includes(one)));
}

/** Keeps the records that a filter allows. One that names no field of theirs allows all. */
export function filterBy(records: unknown[], name: string, given: string[], isTyped: boolean): unknown[] {
  const wanted = given
    .flatMap((value) => (isTyped ? value : value.split(",")))
    .filter((value) => !/^(all|any|)$/.test(value));
  if (wanted.length === 0 || !records.some((record) => fieldIn(record, name))) return records;
  return records.filter((record) => passes(fieldIn(record, name)?.value, name, wanted, isTyped));
}

function sorted(records: unknown[], { sort }: Listing, request: SampleRequest): unknown[] {
  const [by, direction] = [request.all(sort?.by).join(), request.all(sort?.direction)[0]];
  const option = sort?.options.find(
    (each) => String(each.value) === by && String(each.direction) === String(direction),
  );
  if (!option) return records;
  const name = option.column ?? by.replace(/(^|[\W_])(asc|desc)$/i, "");
  function keyOf(record: unknown): string {
    const value = fieldIn(record, name.slice(name.lastIndexOf(".") + 1))?.value;
    return textsIn(isTree(value) ? (value.name ?? value.title ?? value.label ?? value) : value)[0] ?? "";
  }
  const ascending = records.toSorted((a, b) => order(keyOf(a), keyOf(b)));
  return option.descending ? ascending.reverse() : ascending;
}

/** The records that a list's search and filters leave, in the order asked for. */
export function select(all: unknown[], { titlePath, firstNamePath }: Table, listing: Listing, request: SampleRequest) {
  const [search] = request.all(listing.search);
  const fullName = (record: unknown) =>
    [firstNamePath, titlePath].map((path) => path && valueAt(record, path)).join(" ");
  let records = search ? all.filter((record) => mentions([record, fullName(record)], search, 2)) : all;
  for (const { name, in: place, prefix = "", widget } of listing.filters) {
    if (place === "payload") continue;
    const given = request.all({ in: place, name }).map((value) => value.slice(prefix.length));
    records = filterBy(records, name, given, widget === "text");
  }
  return sorted(records, listing, request);
}

function startOf(items: unknown[], { paging }: Listing, request: SampleRequest, size: number): number {
  if (!paging) return 0;
  if (paging.style === "offset") return Number(request.all(paging.offset)[0] ?? 0);
  if (paging.style === "page")
    return (Number(request.all(paging.page)[0] ?? paging.firstPage) - paging.firstPage) * size;
  const [cursor] = request.all(paging.cursor);
  if (cursor === undefined || paging.next.from !== "lastItem") return Number(cursor ?? 0);
  return items.findIndex((item) => String(valueAt(item, paging.next.path)) === cursor) + 1;
}

/** One page of the records, put in `envelope` with its total and its cursor wherever this API puts them. */
export function pageOf(records: unknown[], envelope: unknown, listing: Listing, request: SampleRequest) {
  const { paging, total, itemsPath, recordPath = [] } = listing;
  const size = paging ? Number(request.all(paging.size)[0] ?? paging.pageSize) : records.length;
  const items = records.map((record) => withValue(undefined, recordPath, record));
  const start = startOf(items, listing, request, size);
  const end = Math.min(start + size, items.length);
  const headers = new Headers();
  let body = withValue(envelope, itemsPath, items.slice(start, end));

  if (total?.from === "body") body = withValue(body, total.path, items.length);
  if (total?.from === "header") headers.set(total.path[0] ?? "x-total-count", String(items.length));
  if (total?.from === "contentRange") headers.set("content-range", `${start}-${end - 1}/${items.length}`);
  if (paging?.style !== "cursor") return { body, headers };

  const { next, hasMorePath, cursor } = paging;
  const hasMore = end < items.length;
  const url = `https://example.com/?${new URLSearchParams({ [cursor.name]: String(end) })}`;
  if (hasMorePath) body = withValue(body, hasMorePath, hasMore);
  if (next.from === "body" || next.from === "bodyUrl")
    body = withValue(body, next.path, hasMore ? (next.from === "body" ? String(end) : url) : null);
  if (hasMore && next.from === "header") headers.set(next.path[0] ?? "x-next", String(end));
  if (hasMore && next.from === "linkHeader") headers.set("link", `<${url}>; rel="next"`);
  return { body, headers };
}
