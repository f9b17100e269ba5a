import type { Code } from "../../code/print";
import { array, call, literal, object } from "../../code/syntax";
import type { Column, Input, ListPage, Resource } from "../../model/schema";
import { inSentence } from "../../model/words";
import { filtersOf, isSortable, LIST_LAYOUTS, listingOf } from "../../targets/pages";
import { titleOf, type Typed } from "../access";
import { rowTypeOf } from "../collections";
import { expression, type Expression, fragment, indented, parenthesized } from "../jsx";
import { givenCode, scopeCode, slotCode } from "../requests";
import { columnsProp } from "./columns";
import { inputElements } from "./inputs";
import { actionMenu, linkTiles } from "./links";
import type { PageFile } from "./page-file";

const RELATED_COLUMNS = 4;

function rowMenu(file: PageFile, page: ListPage, resource: Resource, row: Typed): Expression | undefined {
  const params = file.paramsWith(resource.keys, row);
  const items: Code[] = [];
  const edit = resource.keys.length > 0 ? file.to(resource.pages.edit, params) : undefined;
  if (edit) items.push(file.element("MenuLink", { to: edit, label: "Edit" }));
  if (page.remove) {
    const given = expression(givenCode(file, page.remove, params));
    const name = expression(titleOf(file, row, resource));
    items.push(file.element("DeleteItem", { endpoint: expression(file.endpoint(page.remove.operation)), given, name }));
  }
  const menu = fragment(items);
  return menu === undefined ? undefined : expression([`(${row.code}) => `, parenthesized(menu)]);
}

/** The start of another page's list, for a detail page. */
export function relatedList(file: PageFile, page: ListPage): Code {
  const resource = file.app.resource(page.resource);
  const listing = listingOf(resource);
  const row = file.recordOf(resource, rowTypeOf(file.app, listing));
  // A lookup would call an operation that the detail page does not declare.
  const columns = page.columns.filter((column) => !column.relation).slice(0, RELATED_COLUMNS);
  return file.element("RelatedList", {
    source: expression(file.collection(resource.id)),
    given: expression(scopeCode(file, listing.call, file.params)),
    all: file.to(page.pageId),
    create: file.to(resource.pages.create),
    link: file.toRecord(page.rowPage, resource.keys, row),
    columns: columnsProp(file, row, columns),
  });
}

export function listPage(file: PageFile, page: ListPage): string {
  const resource = file.app.resource(page.resource);
  const listing = listingOf(resource);
  const operation = file.app.operation(listing.call.operation);
  const row = file.recordOf(resource, rowTypeOf(file.app, listing));
  const filters = filtersOf(listing);
  const required = filters.filter((filter) => filter.required && filter.default === undefined).map(({ name }) => name);
  const options = object({
    given: scopeCode(file, listing.call, file.params),
    filters: filters.length > 0 ? array(filters.map((filter) => slotCode(file, operation, filter))) : undefined,
    required: required.length > 0 ? literal(required) : undefined,
  });
  const useList = call(file.use("useList"), file.collection(resource.id), ...(options === "{}" ? [] : [options]));

  const sorts = (column: Column) => isSortable(listing, column);
  const create = file.to(resource.pages.create);
  const label = `New ${inSentence(resource.singular)}`;
  const createButton = create
    ? [file.element("ButtonLink", { variant: "primary", icon: expression(file.icon("Plus")), to: create, label })]
    : [];
  const actions = fragment([...actionMenu(file, page.actions), ...createButton]);
  const list = expression("list");
  const propsOf = (input: Input) => ({ choice: input.type.kind === "boolean" && input.widget === "checkbox" });

  return file.component([["const list = ", useList, ";"]], { actions: actions && indented(actions) }, [
    file.element("Toolbar", { list }, inputElements(file, filters, { propsOf })),
    file.element("ListView", {
      list,
      layout: LIST_LAYOUTS[page.layout],
      create,
      link: file.toRecord(page.rowPage, resource.keys, row),
      columns: columnsProp(file, row, page.columns, sorts),
      menu: rowMenu(file, page, resource, row),
    }),
    ...linkTiles(file, "Related", page.related),
  ]);
}
