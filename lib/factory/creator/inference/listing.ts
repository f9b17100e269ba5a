import type { Column, Listing, Slot } from "../../model/schema";
import { snake } from "../../model/words";
import { usesOperatorFilters } from "../discovery/evidence";
import { dotted, endpointFor, type Context, type Draft } from "../draft";
import { filterInputs } from "./inputs";
import { inferPaging, inferTotal, isPagingName } from "./paging";
import type { Relations } from "./relations";
import { bind, slotOf, type Opening } from "./slots";
import { inferSort } from "./sorting";

const SEARCH_NAMES = [
  /^search$/,
  /^(q|query|search_?(term|text|query|string|for|key|value)|keywords?|term)$/,
  /^filter_(q|query|search|text|keywords?)$/,
  /^(display_)?name_(pattern|contains|like|search)$/,
  /_(pattern|search)$/,
];

function inferSearch(openings: Opening[]): Slot | undefined {
  const texts = openings.filter(
    (opening) =>
      opening.type.kind === "string" && !opening.required && (opening.in === "query" || opening.in === "body"),
  );
  const found = SEARCH_NAMES.map((pattern) => texts.find(({ name }) => pattern.test(snake(name)))).find(Boolean);
  return found && slotOf(found);
}

/** An override of `null` turns the feature off. */
const stated = <T>(override: T | null | undefined, inferred: T | undefined): T | undefined =>
  override === undefined ? inferred : (override ?? undefined);

function describe({ paging, total, search, sort, filters }: Listing): string {
  const position =
    paging && (paging.style === "page" ? paging.page : paging.style === "offset" ? paging.offset : paging.cursor);
  return [
    paging
      ? `pages by ${paging.style} (${[position?.name, paging.size?.name].filter(Boolean).join(", ")})`
      : "comes whole",
    total && `reads its total from ${total.from === "body" ? "" : "the header "}${dotted(total.path)}`,
    search && `searches by ${search.name}`,
    sort && `sorts by ${sort.by.name}`,
    filters.length > 0 && `offers ${filters.length} more as filters`,
  ]
    .filter(Boolean)
    .join(", ");
}

export function inferListing(
  context: Context,
  draft: Draft,
  columns: Column[],
  relations: Relations,
): Listing | undefined {
  const endpoint = endpointFor(draft, "list");
  if (!endpoint) return undefined;
  const { override, records } = draft;
  const itemType = records.itemType ?? { kind: "unknown" };
  const usesOperators = usesOperatorFilters(endpoint);
  const { call, open: all } = bind(context, endpoint, draft.scope);
  const isParentsRead = draft.parent && endpointFor(draft.parent, "read") === endpoint;
  const open = isParentsRead ? all.filter(({ required }) => required) : all;
  // Slots lie outside a wrapper, so a wrapped body can only be filtered.
  const slots = endpoint.body?.wrapper ? open.filter((opening) => opening.in !== "body") : open;

  const paging = stated(override.paging, inferPaging(context.types, endpoint, slots, itemType));
  const search = stated(override.search, inferSearch(slots));
  const sort = stated(override.sort, inferSort(slots, columns, usesOperators));
  const total = stated(
    override.total,
    isParentsRead
      ? undefined
      : inferTotal(context.types, endpoint, records.itemsPath, paging !== undefined && paging.style !== "cursor"),
  );
  const position =
    paging && (paging.style === "page" ? paging.page : paging.style === "offset" ? paging.offset : paging.cursor);
  const used = [position, paging?.size, search, sort?.by, sort?.direction];
  const isSpare = (opening: Opening) => !used.some((slot) => slot?.in === opening.in && slot.name === opening.name);
  const isOtherPaging = (opening: Opening) => paging && !opening.required && isPagingName(opening);
  const filters = filterInputs(
    open.filter((opening) => isSpare(opening) && !isOtherPaging(opening)),
    draft,
    relations,
  );
  if (usesOperators) for (const filter of filters) filter.prefix = "eq.";

  const listing = {
    call,
    itemsPath: records.itemsPath,
    itemType,
    recordPath: records.itemRecordPath,
    paging,
    total,
    search,
    sort,
    filters,
  };
  context.decide(`${draft.id}: going by its parameters' names and types, the list ${describe(listing)}.`);
  return listing;
}
