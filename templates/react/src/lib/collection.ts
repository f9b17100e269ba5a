import { queryOptions } from "@tanstack/react-query";
import { type ApiResponse, type Endpoint, type Given, send } from "./client";
import { findRows, isBlank, isRecord, merge, type Scalar } from "./values";

/** A query parameter's name, or a place elsewhere in the request. */
export type Slot<Input = unknown> =
  | (unknown extends Input ? string : Input extends { query?: infer Query } ? keyof NonNullable<Query> & string : never)
  | { in: "path" | "query" | "header" | "body"; name: string };

export interface SortOption {
  label: string;
  value: Scalar;
  direction?: Scalar;
  /** The `sort` of the column whose heading chooses it. */
  column?: string;
  descending?: boolean;
}

type Paging<Input, Output> = { size?: Slot<Input>; pageSize: number } & (
  | { page: Slot<Input>; firstPage?: number }
  | { offset: Slot<Input> }
  | {
      cursor: Slot<Input>;
      next: (response: ApiResponse<Output>) => unknown;
      hasMore?: (response: ApiResponse<Output>) => unknown;
    }
);

interface CollectionOptions<Input, Output, Row> {
  rows: (data: Output) => readonly (Row | null | undefined)[] | null | undefined;
  /** What names a row in a picker. */
  title?: (row: Row) => unknown;
  total?: (response: ApiResponse<Output>) => unknown;
  /** Without it the whole list comes at once, and is paged, searched and sorted in the browser. */
  paging?: Paging<Input, Output>;
  search?: Slot<Input>;
  sort?: { by: Slot<Input>; direction?: Slot<Input>; options: SortOption[] };
  /** What every request carries. */
  always?: Given<Input>;
}

export interface ListRequest {
  /** From 1. */
  page?: number;
  cursor?: string;
  search?: string;
  sort?: SortOption;
}

export interface ListResult<Row> {
  rows: readonly Row[];
  /** How many rows come before these. */
  offset: number;
  total?: number;
  hasMore: boolean;
  nextCursor?: string;
}

/** A list in the API, with all that a page or a picker needs to know of how it is paged, searched and sorted. */
export interface Collection<Input, Row> {
  key: string;
  paging: "none" | "numbered" | "cursor";
  searchable: boolean;
  sortOptions: SortOption[];
  title: (row: Row) => unknown;
  load: (given: Given<Input> | undefined, request: ListRequest, signal?: AbortSignal) => Promise<ListResult<Row>>;
}

/** The part of a request that has `value` in `slot`. */
export function place(slot: Slot | undefined, value: unknown): object {
  if (slot === undefined || isBlank(value)) return {};
  return typeof slot === "string" ? { query: { [slot]: value } } : { [slot.in]: { [slot.name]: value } };
}

export function collection<Input, Output, Row>(
  endpoint: Endpoint<Input, Output>,
  options: CollectionOptions<Input, Output, Row>,
): Collection<Input, Row> {
  const { paging, sort } = options;
  // A server may choose or cap the size of a page; then its first page shows what the size is.
  let pageSize = paging?.pageSize ?? 0;

  function pagingParts({ page = 1, cursor }: ListRequest): object[] {
    if (!paging) return [];
    const size = place(paging.size, paging.pageSize);
    if ("page" in paging) return [size, place(paging.page, page - 1 + (paging.firstPage ?? 1))];
    return [size, "offset" in paging ? place(paging.offset, (page - 1) * pageSize) : place(paging.cursor, cursor)];
  }

  function resultOf(response: ApiResponse<Output>, page: number): ListResult<Row> {
    const declared = response.data == null ? [] : options.rows(response.data);
    const rows = (Array.isArray(declared) ? declared : (findRows(response.data) ?? [])).filter((row) => row != null);
    if (!paging) return { rows, offset: 0, total: rows.length, hasMore: false };
    if (response.data == null) return { rows, offset: 0, hasMore: false };
    const count = Number(options.total?.(response) ?? Number.NaN);
    const total = count >= rows.length ? count : undefined;
    const isShortOfTotal = total === undefined ? !paging.size : rows.length < total;
    if (page === 1 && rows.length > 0 && isShortOfTotal) pageSize = rows.length;
    const offset = (page - 1) * pageSize;
    if (!("cursor" in paging)) {
      const hasMore = total === undefined ? rows.length >= pageSize : offset + rows.length < total;
      return { rows, offset, total, hasMore: hasMore && rows.length > 0 };
    }
    const next = paging.next(response);
    const hasMore = !isBlank(next) && rows.length > 0 && paging.hasMore?.(response) !== false;
    return { rows, offset, total, hasMore, nextCursor: hasMore ? String(next) : undefined };
  }

  return {
    key: endpoint.key,
    paging: paging ? ("cursor" in paging ? "cursor" : "numbered") : "none",
    searchable: options.search !== undefined,
    sortOptions: sort?.options ?? [],
    title: options.title ?? ((row) => row),
    async load(given, request, signal) {
      const parts = [
        options.always,
        given,
        ...pagingParts(request),
        place(options.search, request.search),
        place(sort?.by, request.sort?.value),
        place(sort?.direction, request.sort?.direction),
      ];
      return resultOf(await send(endpoint, parts.reduce(merge, {}), signal), request.page ?? 1);
    },
  };
}

/** The options of `useQuery` for one page of a collection. */
export function listQuery<Input, Row>(source: Collection<Input, Row>, given?: Given<Input>, request: ListRequest = {}) {
  return queryOptions({
    queryKey: [source.key, "list", given, request],
    queryFn: ({ signal }) => source.load(given, request, signal),
  });
}

/** A list as it is; or, of an object keyed by name, its values. */
export function rowsIn(data: unknown): unknown[] | undefined {
  return findRows(data) ?? (isRecord(data) && Object.values(data).every(isRecord) ? Object.values(data) : undefined);
}

/** A parameter of the URL that an API gives for its next page. */
export function queryParam(url: unknown, name: string): string | null {
  return typeof url === "string" ? new URLSearchParams(url.split("?")[1]).get(name) : null;
}

export function nextLink(headers: Headers): string | undefined {
  return /<([^>]*)>[^,]*rel="?next\b/.exec(headers.get("link") ?? "")?.[1];
}

/** The 120 of `Content-Range: 0-24/120`. */
export function rangeTotal(headers: Headers): string | undefined {
  return headers.get("content-range")?.split("/")[1];
}
