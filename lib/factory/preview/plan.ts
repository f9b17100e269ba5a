import { fieldsOf } from "../model/resolve";
import type { Call, Column, Page, Relation, Resource, UiModel, ValuePath, ValueType } from "../model/schema";
import { nounKey, squash } from "../model/words";
import { isShapeless } from "./samples/json";

/** What a page expects of an operation. One operation can have several uses, told apart by their arguments. */
export interface Use {
  role: "list" | "read" | "find" | "create" | "update" | "delete" | "action";
  resource: string;
  arguments: Call["arguments"];
  /** Where the response holds the record. */
  recordPath: ValuePath;
}

export interface Table extends Omit<Resource, "pages" | "description"> {
  type: ValueType;
  isDescribed: boolean;
  /** The resource whose records this one lists a part of, or its own id. */
  home: string;
  /** By field name. */
  relations: Record<string, Relation>;
  /** By field name: the choices that a form or a filter offers, which the record's own type may not state. */
  choices: Record<string, ValueType>;
  /** The fields that a page shows as pictures. */
  pictures: string[];
}

export type Route = Pick<UiModel["operations"][number], "method" | "path" | "result"> & {
  wrapper: ValuePath;
  /** The path parameters that may hold slashes. */
  greedy: string[];
  uses: Use[];
};

/** The part of a UI model that the preview's API needs. */
export interface SamplePlan {
  types: UiModel["types"];
  tables: Table[];
  routes: Route[];
}

const text = { type: { kind: "string" }, widget: "text" } as const;

/** For records that the document does not describe. */
function plainRecord({ keys }: Resource): ValueType {
  const names = new Set([...keys.flatMap(({ path }) => path.slice(0, 1)), "id", "name", "status"]);
  return { kind: "object", fields: [...names].map((name) => ({ name, label: name, ...text })) };
}

function usesOf(page: Page, { listing }: Resource): [Call | undefined, Use["role"], ValuePath?][] {
  const source = "source" in page ? page.source : undefined;
  const read: ReturnType<typeof usesOf> = [[source?.call, source?.findInList ? "find" : "read", source?.recordPath]];
  if (page.type === "list")
    return [
      [listing?.call, "list"],
      [page.remove, "delete"],
    ];
  if (page.type === "detail") return [...read, [page.remove, "delete"]];
  if (!("form" in page)) return [];
  const { call, resultPath } = page.form;
  if (page.type === "edit") return [...read, [call, "update", resultPath], [page.replace, "update", resultPath]];
  return [[call, page.type, resultPath]];
}

function recordTypeOf({ types }: UiModel, { listing, keys }: Resource, pages: Page[]): ValueType | undefined {
  const read = pages.flatMap((page) => ("source" in page && page.source ? [page.source.recordType] : []));
  const declared = [...(listing ? [listing.itemType] : []), ...read];
  const hasNamedKey = keys.some(({ path }) => path.length > 0);
  return declared.find((type) => fieldsOf(types, type).length > 0 || (!hasNamedKey && !isShapeless(types, type)));
}

function tableOf(model: UiModel, resource: Resource, pages: Page[]): Table {
  const columns = pages.flatMap((page): Column[] =>
    page.type === "list" ? page.columns : page.type === "detail" ? page.fields : [],
  );
  const inputs = [
    ...(resource.listing?.filters ?? []),
    ...pages.flatMap((page) => (page.type === "create" || page.type === "edit" ? page.form.inputs : [])),
  ];
  const leaf = (name: string) => name.slice(name.lastIndexOf(".") + 1);
  const relations = [...inputs, ...columns].flatMap((each): [string, Relation][] => {
    const link = "link" in each ? each.link : undefined;
    const key = model.resources.find(({ id }) => id === link?.resource)?.keys.at(-1);
    const relation = each.relation ?? (link && key && { resource: link.resource, valuePath: key.path });
    return relation ? [[leaf(each.name), relation]] : [];
  });
  const choices = inputs.flatMap(({ name, type }): [string, ValueType][] =>
    type.kind === "enum" ? [[name, type]] : [],
  );
  const { pages: _pages, description: _description, ...rest } = resource;
  const type = recordTypeOf(model, resource, pages);
  return {
    ...rest,
    type: type ?? plainRecord(resource),
    isDescribed: type !== undefined,
    home: resource.id,
    relations: Object.fromEntries(relations),
    choices: Object.fromEntries(choices),
    pictures: columns.flatMap(({ display, name }) => (display === "image" ? [leaf(name)] : [])),
  };
}

/** Lets `/customers/{id}/orders` and `/orders` show the same orders. */
function shareRecords(tables: Table[]): void {
  const collections = tables.filter(({ kind }) => kind === "collection");
  const homes = collections
    .filter(({ scope, keys }) => scope.length === 0 && keys.length > 0)
    .sort((a, b) => a.id.length - b.id.length);
  const typeOf = ({ type }: Table) => (type.kind === "ref" ? type.name : undefined);
  for (const table of collections) {
    const isSameNoun = ({ singular }: Table) => squash(table.id + table.singular).includes(nounKey(singular));
    // Two lists at the top may use one plain type, such as an id with a name, for different things.
    const isSameKind = (home: Table) => typeOf(home) === typeOf(table) && (table.scope.length > 0 || isSameNoun(home));
    const home = typeOf(table) && homes.find((each) => each.home === each.id && isSameKind(each));
    if (!home || tables.some((other) => other !== table && other.home === table.id)) continue;
    table.home = home.id;
    home.relations = { ...table.relations, ...home.relations };
  }
}

export function planSamples(model: UiModel): SamplePlan {
  const pagesOf = Map.groupBy(model.pages, ({ resource }) => resource);
  const uses = new Map<string, Use[]>(model.operations.map(({ id }) => [id, []]));
  const tables = model.resources.map((resource) => {
    const pages = pagesOf.get(resource.id) ?? [];
    for (const [call, role, recordPath = []] of pages.flatMap((page) => usesOf(page, resource)))
      if (call) uses.get(call.operation)?.push({ role, resource: resource.id, arguments: call.arguments, recordPath });
    return tableOf(model, resource, pages);
  });
  shareRecords(tables);
  const routes = model.operations.map(({ id, resource, method, path, result, body, parameters }) => ({
    method,
    path,
    result,
    wrapper: body?.wrapper ?? [],
    greedy: parameters.flatMap(({ name, allowReserved }) => (allowReserved ? [name] : [])),
    // Another resource's page may read the same record, and must not take it for one of its own.
    uses: (uses.get(id) ?? []).sort((a, b) => Number(b.resource === resource) - Number(a.resource === resource)),
  }));
  return { types: model.types, tables, routes };
}
