import { fieldsOf, type NamedTypes } from "../../model/resolve";
import type { Listing, Paging, ValuePath, ValueType } from "../../model/schema";
import { nounKey, snake } from "../../model/words";
import type { Endpoint } from "../../reading/api";
import { envelopeValues } from "./envelopes";
import { openingsOf, slotOf, type Opening } from "./slots";

const PAGE = /^(page|page_?(number|index|no|num)|current_page|current|p)$/;
const SIZE = /^(limit|(items_|results_)?per_?page|page_?(size|limit|len)|max_?(results|items|records|result_count))$/;
/** These may as well be filters, so they serve only where no plainer name does. */
const WEAK_SIZE = /^(size|max|top|take|rows|count)$/;
const OFFSET = /^(offset|page_offset|skip|skip_count|start|start_at|start_index|first|from)$/;
const CURSOR =
  /^((page_|start_|next_)?cursor|(next_)?page_token|next_token|pagination_token|continuation(_token)?|continue|starting_after|(page_)?after|marker|iterator|next|since|since_id|max_id|offset|page)$/;
const NEXT_VALUE =
  /(^|\.)(next_(page_)?(cursor|token|marker|offset)|end_cursor|continuation(_token)?|continue|iterator|cursors?\.(next|after)|cursor)$/;
const NEXT_URL = /(^|\.)(next|next_(page_)?(ur[il]|link)|next_page|odata_next_link|next\.(href|ur[il]))$/;
const TOTALS = [
  /(^|\.)(total_?(count|entries|elements|items|results|size|records|rows|hits|docs)|total_(record|row|item|result)_count|odata_count|hydra_total_items|record_count|num_found|nb_hits)$/,
  /(^|\.)total$/,
  /(^|\.)count$|^results$/,
];
const USUAL_PAGE_SIZE = 25;

const keyOf = ({ name }: Opening) => snake(name).replace(/^pagination_(?!token)/, "");
const isCount = ({ type }: Opening) =>
  type.kind === "number" || (type.kind === "string" && !type.format?.startsWith("date"));

function named(openings: Opening[], pattern: RegExp, test: (opening: Opening) => boolean): Opening | undefined {
  return openings.find(
    (opening) => (opening.in === "query" || opening.in === "body") && pattern.test(keyOf(opening)) && test(opening),
  );
}

/** Whether it is one of the ways to choose a page, of which a list uses only one. */
export const isPagingName = (opening: Opening): boolean =>
  [PAGE, SIZE, /^(offset|(page_)?cursor|page_token|ending_before|starting_after)$/].some((pattern) =>
    pattern.test(keyOf(opening)),
  );

export function isPaged(types: NamedTypes, endpoint: Endpoint): boolean {
  const openings = openingsOf(types, endpoint);
  return named(openings, /^(page|page_size|per_page|offset|cursor|page_token|limit)$/, isCount) !== undefined;
}

function pageSizeFor(size: Opening | undefined): number {
  if (size?.type.kind === "enum") return Number(size.default ?? size.type.options[0]?.value) || USUAL_PAGE_SIZE;
  const { minimum = 1, maximum = Infinity } = size?.type.kind === "number" ? size.type : {};
  return Math.max(1, Math.floor(Math.max(minimum, Math.min(USUAL_PAGE_SIZE, maximum))));
}

function firstPageOf(page: Opening): number {
  const minimum = page.type.kind === "number" ? page.type.minimum : undefined;
  if (/\b(1|one)[- ](based|indexed)/i.test(page.description ?? "") || Number(page.default) === 1 || minimum === 1)
    return 1;
  const fromZero = /\b(0|zero)[- ](based|indexed)/i.test(page.description ?? "") || keyOf(page).endsWith("index");
  return fromZero || minimum === 0 || Number(page.default) === 0 ? 0 : 1;
}

type Next = Extract<Paging, { style: "cursor" }>["next"];

function nextCursor(types: NamedTypes, endpoint: Endpoint, cursor: Opening, itemType: ValueType): Next | undefined {
  const key = keyOf(cursor);
  const values = envelopeValues(types, endpoint.result?.type).filter(
    ({ type }) => type.kind !== "ref" && type.kind !== "object" && type.kind !== "boolean",
  );
  const handedBack = new RegExp(`(^|\\.)((next(_page)?|paging|cursors)\\.|next_)${key}$`);
  const echoed = values.find((value) => handedBack.test(value.key));
  if (echoed) return { from: "body", path: echoed.path };
  const hasId = fieldsOf(types, itemType).some(({ name }) => name === "id");
  const afterLast: Next | undefined = hasId ? { from: "lastItem", path: ["id"] } : undefined;
  if (key === "since" && /\bID greater\b/i.test(cursor.description ?? "")) return afterLast;
  // These names are cursors only where the response hands one back.
  if (key === "offset" || key === "page" || key === "since") return undefined;
  const token = values.find((value) => NEXT_VALUE.test(value.key));
  if (token) return { from: "body", path: token.path };
  const next = values.find((value) => NEXT_URL.test(value.key));
  if (next)
    return {
      from: /uri|url|link|href/.test(next.key + (next.type.kind === "string" ? next.type.format : ""))
        ? "bodyUrl"
        : "body",
      path: next.path,
    };
  const header = endpoint.responseHeaders.find((name) => /next.*(cursor|token)|continuation/i.test(name));
  if (header) return { from: "header", path: [header] };
  // A bare array has nowhere but the header to put its cursor.
  const isLinked = key === "cursor" && endpoint.result?.type.kind === "array";
  if (isLinked || endpoint.responseHeaders.some((name) => /^link$/i.test(name)))
    return { from: "linkHeader", path: ["Link"] };
  return /^(starting_after|after|since_id|max_id|marker)$/.test(key) ? afterLast : undefined;
}

export function inferPaging(
  types: NamedTypes,
  endpoint: Endpoint,
  openings: Opening[],
  itemType: ValueType,
): Paging | undefined {
  const isSize = (opening: Opening) => isCount(opening) || opening.type.kind === "enum";
  const sizeOpening = named(openings, SIZE, isSize) ?? named(openings, WEAK_SIZE, isSize);
  const size = { size: sizeOpening && slotOf(sizeOpening), pageSize: pageSizeFor(sizeOpening) };
  const page = named(openings, PAGE, isCount);
  const offset = named(openings, OFFSET, (opening) =>
    /offset|skip/.test(keyOf(opening)) || sizeOpening?.name === "max"
      ? isCount(opening)
      : opening.type.kind === "number" &&
        sizeOpening !== undefined &&
        !/\b(time|timestamp|date)\b/i.test(opening.description ?? ""),
  );
  // A timeline begins with its newest record, so `since_id` would lead away from the next page.
  const isTimeline = openings.some((opening) => keyOf(opening) === "max_id");
  for (const cursor of openings) {
    if (!named([cursor], CURSOR, isCount) || (isTimeline && keyOf(cursor) === "since_id")) continue;
    // Numbered pages are kinder, unless a token must go with them.
    const isOnlyWay =
      [page, offset].every((other) => !other || (other === cursor && cursor.type.kind === "string")) ||
      /token/.test(keyOf(cursor));
    const next = isOnlyWay && nextCursor(types, endpoint, cursor, itemType);
    if (!next) continue;
    const hasMore = envelopeValues(types, endpoint.result?.type).find(({ key }) =>
      /(^|\.)has_(more|next|next_page)$/.test(key),
    );
    return { style: "cursor", cursor: slotOf(cursor), next, hasMorePath: hasMore?.path, ...size };
  }
  if (page && (sizeOpening || !offset))
    return { style: "page", page: slotOf(page), firstPage: firstPageOf(page), ...size };
  return offset && { style: "offset", offset: slotOf(offset), ...size };
}

export function inferTotal(
  types: NamedTypes,
  endpoint: Endpoint,
  itemsPath: ValuePath,
  isPagedByNumber: boolean,
): Listing["total"] {
  const numbers = envelopeValues(types, endpoint.result?.type).filter(
    ({ key, type, description = "" }) =>
      type.kind === "number" && (key.includes("total") || !/\b(current|this) (page|response)\b/i.test(description)),
  );
  for (const pattern of TOTALS) {
    const totals = numbers.filter(({ key }) => pattern.test(key));
    const total = totals.find(({ path }) => path[0] === itemsPath[0]) ?? totals[0];
    if (total) return { from: "body", path: total.path };
  }
  const items = nounKey(itemsPath.at(-1) ?? "");
  const counted = numbers.find(
    ({ key }) =>
      /^total_|_(count|total)$/.test(key) && nounKey(key.replace(/^total_(rows_)?|_(count|total)$/, "")) === items,
  );
  if (counted) return { from: "body", path: counted.path };
  const header = endpoint.responseHeaders.find((name) => /total(-?(count|records|items|results))?$/i.test(name));
  if (header) return { from: "header", path: [header] };
  if (
    endpoint.responseHeaders
      .concat(endpoint.parameters.map(({ name }) => name))
      .some((name) => /^(content-)?range$/i.test(name))
  ) {
    return { from: "contentRange", path: ["Content-Range"] };
  }
  // Servers that send the usual header often leave it out of the document.
  return isPagedByNumber ? { from: "header", path: ["X-Total-Count"] } : undefined;
}
