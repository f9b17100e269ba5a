import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { JSONParse, JSONStringify } from "json-with-bigint";
import { useLocation, useSearchParams } from "react-router";
import type { Given } from "./client";
import { type Collection, listQuery, type ListResult, place, type Slot, type SortOption } from "./collection";
import { isBlank, isRecord, merge, pick, textOf } from "./values";

const LOCAL_PAGE_SIZE = 25;
const OWN_PARAMS = ["q", "page", "cursor", "sort"];

interface ListOptions<Input> {
  given?: Given<Input>;
  /** The parameters that the URL may set. */
  filters?: Slot<Input>[];
  /** The list waits until these filters have values. */
  required?: string[];
}

/** Text stays as it is in the URL, unless it could be taken for JSON, which carries all other values. */
function fromUrl(text: string): unknown {
  try {
    return JSONParse(text);
  } catch {
    return text;
  }
}

function toUrl(value: unknown): string {
  if (isBlank(value)) return "";
  return typeof value === "string" && fromUrl(value) === value ? value : JSONStringify(value);
}

const nameOf = (slot: Slot) => (typeof slot === "string" ? slot : slot.name);
const paramOf = (name: string) => (OWN_PARAMS.includes(name) ? `filter.${name}` : name);

export function sortKey({ value, direction }: SortOption): string {
  return direction === undefined ? String(value) : `${value}:${direction}`;
}

export function matches(row: unknown, search: string): boolean {
  const text = textOf(isRecord(row) ? Object.values(row) : row).toLowerCase();
  return search
    .toLowerCase()
    .split(/\s+/)
    .every((word) => text.includes(word));
}

/** `key` is a field's name, with "-" in front for descending. */
function sortLocally<Row>(rows: readonly Row[], key: string): Row[] {
  const [name, sign] = key.startsWith("-") ? [key.slice(1), -1] : [key, 1];
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  return rows.toSorted((first, second) => {
    const [a, b] = [pick(first, name), pick(second, name)];
    return sign * (typeof a === "number" && typeof b === "number" ? a - b : compare(textOf(a), textOf(b)));
  });
}

function pageLocally<Row>(all: readonly Row[], page: number, search: string, sort: string): ListResult<Row> {
  const found = search ? all.filter((row) => matches(row, search)) : all;
  const offset = (page - 1) * LOCAL_PAGE_SIZE;
  const rows = (sort ? sortLocally(found, sort) : found).slice(offset, offset + LOCAL_PAGE_SIZE);
  return { rows, offset, total: found.length, hasMore: offset + rows.length < found.length };
}

/** Loads a list, and keeps its page, search, sort and filters in the URL. */
export function useList<Input, Row>(source: Collection<Input, Row>, options: ListOptions<Input> = {}) {
  const [params, setParams] = useSearchParams();
  // A cursor only leads forwards, so those of the earlier pages ride in the browser's history.
  const earlier: string[] = useLocation().state?.cursors ?? [];
  const page = Math.max(1, Number.parseInt(params.get("page") ?? "") || 1);
  const [search = "", sort = "", cursor] = ["q", "sort", "cursor"].map((name) => params.get(name) ?? undefined);
  const slots: Slot[] = options.filters ?? [];
  const active = slots.flatMap((slot) => {
    const text = params.get(paramOf(nameOf(slot)));
    return text ? [{ slot, value: fromUrl(text) }] : [];
  });
  const filters = Object.fromEntries(active.map(({ slot, value }) => [nameOf(slot), value]));
  const given = [...active.map(({ slot, value }) => place(slot, value)), options.given].reduce(merge, {});
  const isLocal = source.paging === "none";
  const sortOption = source.sortOptions.find((option) => sortKey(option) === sort);
  const request = { ...(!isLocal && { page, cursor }), ...(source.searchable && { search }), sort: sortOption };
  const isWaiting = options.required?.some((name) => isBlank(pick(filters, name))) ?? false;

  const query = useQuery({
    ...listQuery(source, given as Given<Input>, request),
    placeholderData: keepPreviousData,
    enabled: !isWaiting,
  });

  function update(changes: Record<string, string | undefined>, navigation?: { replace?: boolean; state?: unknown }) {
    const next = new URLSearchParams(params);
    for (const [name, value] of Object.entries({ page: undefined, cursor: undefined, ...changes })) {
      if (value) next.set(name, value);
      else next.delete(name);
    }
    setParams(next, { preventScrollReset: !("page" in changes), ...navigation });
  }

  function goTo(target: number, targetCursor?: string, cursors: string[] = []) {
    const isReachable = target > 1 && (source.paging !== "cursor" || targetCursor);
    update({ page: isReachable ? String(target) : undefined, cursor: targetCursor }, { state: { cursors } });
  }

  function setFilters(values: Record<string, unknown>) {
    const texts = slots.map(nameOf).map((name) => [paramOf(name), toUrl(pick(values, name))]);
    update(Object.fromEntries(texts));
  }

  const { data } = query;
  return {
    query,
    result:
      data && isLocal ? pageLocally(data.rows, page, source.searchable ? "" : search, sortOption ? "" : sort) : data,
    isWaiting,
    page,
    search,
    sort,
    filters,
    sortOptions: source.sortOptions,
    canSearch: source.searchable || isLocal,
    sortsLocally: isLocal && source.sortOptions.length === 0,
    setSearch: (text: string) => update({ q: text }, { replace: search !== "" }),
    setSort: (key: string) => update({ sort: key }),
    setFilters,
    nextPage: () => goTo(page + 1, data?.nextCursor, [...earlier, cursor ?? ""]),
    previousPage: () => goTo(page - 1, earlier.at(-1), earlier.slice(0, -1)),
    reset: () => setParams({}),
  };
}

export type ListState<Row = unknown> = ReturnType<typeof useList<unknown, Row>>;
