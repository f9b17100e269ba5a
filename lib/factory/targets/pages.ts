// What every target decides about a page.
import { fieldsOf, type NamedTypes, typeAt } from "../model/resolve";
import type {
  ActionPage,
  Column,
  DetailPage,
  Field,
  Form,
  Input,
  Listing,
  Operation,
  Page,
  Resource,
  Slot,
  ValuePath,
  ValueType,
} from "../model/schema";
import { restates, summarize } from "./words";

const DESCRIPTION_LENGTH = 180;
/** With no more fields than this, folding some away would hide more than it tidies. */
const FEW_FIELDS = 9;
const UNSORTABLE = new Set(["nested", "tags", "image", "count", "longText"]);

export const LIST_LAYOUTS = { table: "table", grid: "cards", cards: "cards", list: "list" };

export function paramsIn(route: string): string[] {
  return route.split("/").flatMap((segment) => (segment.startsWith(":") ? [segment.slice(1)] : []));
}

export function descriptionOf({ title, description }: Page): string | undefined {
  const summary = summarize(description, DESCRIPTION_LENGTH);
  return summary && !restates(summary, title) ? summary : undefined;
}

export function listingOf(resource: Resource): Listing {
  if (!resource.listing) throw new Error(`The UI model gives "${resource.id}" a list page but no listing.`);
  return resource.listing;
}

/** The filters that a URL can hold: each has a name, and no two the same. */
export function filtersOf({ filters }: Listing): (Input & Slot)[] {
  const names = new Set<string>();
  return filters.filter(
    (input): input is Input & Slot => input.in !== "payload" && !names.has(input.name) && !!names.add(input.name),
  );
}

export function isSortable({ sort, paging }: Listing, { name, display, relation }: Column): boolean {
  return sort
    ? sort.options.some((option) => option.column === name)
    : !paging && name !== "" && !relation && !UNSORTABLE.has(display);
}

/** Whether a detail page shows the first rows of a related list, rather than a link to it. */
export function embeds(page: DetailPage, listing: Listing | undefined): boolean {
  if (!listing || listing.filters.some((filter) => filter.required && filter.default === undefined)) return false;
  return page.operations.some(({ operation }) => operation === listing.call.operation);
}

/** A record's fields that show at once, and those that start folded away. */
export function foldFields({ fields }: DetailPage): [shown: Column[], folded: Column[]] {
  const folds = fields.length > FEW_FIELDS && fields.some((field) => field.visibility !== "niceToShow");
  const folded = fields.filter((field) => folds && field.visibility === "niceToShow");
  return [fields.filter((field) => !folded.includes(field)), folded];
}

export const isInBody = (input: Input): boolean => input.in === "body" || input.in === "payload";

/** Where a form's response holds the keys of the saved record, if it does. */
export function savedKeys(types: NamedTypes, { keys }: Resource, form: Form, { result }: Operation) {
  if (keys.length === 0 || result?.encoding !== "json") return undefined;
  const inResponse = keys.map(({ param, path }) => ({ param, path: [...form.resultPath, ...path] }));
  const isDescribed = fieldsOf(types, typeAt(types, result.type, form.resultPath)).length > 0;
  // An empty path would take a bare message, such as "ok", for a key.
  const isThere = ({ path }: { path: ValuePath }) =>
    path.length > 0 && (!isDescribed || typeAt(types, result.type, path));
  return inResponse.every(isThere) ? inResponse : undefined;
}

export function mayChangeKey({ keys }: Resource, { inputs }: Form): boolean {
  return keys.some(({ path }) => path[0] !== "id" && inputs.some(({ name }) => name === path[0]));
}

/** Where a loaded record holds an input's value. Undefined for the usual place, and null for nowhere. */
export function sourceOf(input: Input, recordFields: Field[]): ValuePath | null | undefined {
  const usual = input.in === "payload" ? [] : input.in === "body" ? [input.name] : undefined;
  if (input.initial) return JSON.stringify(input.initial) === JSON.stringify(usual) ? undefined : input.initial;
  // The record has something under this name, but not in a form that the input can take.
  const isMisleading = input.in === "body" && recordFields.some(({ name }) => name === input.name);
  return input.in === "payload" || isMisleading ? null : undefined;
}

/** The body's fields, if it is of the record's own type, so that keys which the document omits go back too. */
export function roundTripFields(types: NamedTypes, form: Form, { body }: Operation, record: ValueType) {
  const sent = body && typeAt(types, body.type, body.wrapper ?? []);
  const roundTrips = sent?.kind === "ref" && record.kind === "ref" && sent.name === record.name;
  return roundTrips && !form.inputs.some((input) => input.in === "payload") ? fieldsOf(types, sent) : undefined;
}

/** Whether an action runs as its page opens. */
export function isEager({ effect, form }: ActionPage, { result }: Operation): boolean {
  return effect === "read" && result?.encoding !== "binary" && !form.inputs.some((input) => input.required);
}
