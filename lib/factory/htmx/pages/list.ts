import type { Code } from "../../code/print";
import type { Call, Input, ListPage } from "../../model/schema";
import { inSentence } from "../../model/words";
import { foldInputs } from "../../targets/fields";
import { filtersOf, isSortable, LIST_LAYOUTS, listingOf } from "../../targets/pages";
import { access, jinjaCall, put, wrap } from "../jinja";
import { callCode, collectionCode, type Params } from "../requests";
import { call, dict, suite, text } from "../syntax";
import { Columns } from "./columns";
import { declare, inputFields } from "./inputs";
import { actionMenu, buttonTo, tiles } from "./links";
import type { PageCode, PageParts } from "./page-code";

/** A row's keys come with the form that asks to delete it. */
function deleteRow(code: PageCode, remove: Call): Code {
  const params: Params = (name) =>
    code.resource.keys.some(({ param }) => param === name)
      ? call("page.value", [text(code.project.paramName(name))])
      : code.params(name);
  return ["if page.posted", suite([code.view("delete", [callCode(code.module, remove, params)])])];
}

function rowLine(code: PageCode, page: ListPage, row: string): Code[] {
  const { keys, pages, titlePath } = code.resource;
  const keywords = {
    link: code.url(page.rowPage, keys, row),
    edit: keys.length > 0 && code.url(pages.edit, keys, row),
    delete: page.remove && dict(keys.map(({ param, path }) => [code.project.paramName(param), access(row, path)])),
    name: page.remove && titlePath && jinjaCall("listing.collection.title_of", [row]),
  };
  return Object.values(keywords).some(Boolean) ? [put("lists.row", [], keywords)] : [];
}

export function listPage(code: PageCode, page: ListPage): PageParts {
  const { resource, module, rowVariable: row } = code;
  const listing = listingOf(resource);
  const columns = new Columns(code, row);
  const cells = page.columns.map((column) => columns.put("lists.column", column, isSortable(listing, column)));
  const keywordsOf = (input: Input) => ({ choice: input.type.kind === "boolean" && input.widget === "checkbox" });
  const filters = foldInputs(filtersOf(listing))
    .filter((inputs) => inputs.length > 0)
    .map((inputs, index) => declare(index ? "more_filters" : "filters", inputFields(code, inputs, { keywordsOf })));
  const collection = collectionCode(module, resource, code.params) ?? module.collection(resource.id);
  const view = { layout: text(LIST_LAYOUTS[page.layout]), create: code.url(resource.pages.create) };
  return {
    statements: [
      ...(page.remove ? [deleteRow(code, page.remove)] : []),
      ...filters.flatMap(([statements]) => statements),
      code.view("show_list", [collection, ...filters.map(([, name]) => name)], columns.lookups),
    ],
    actions: [
      ...actionMenu(code, page.actions),
      ...buttonTo(code, resource.pages.create, `New ${inSentence(resource.singular)}`, "plus"),
    ],
    content: [
      wrap(code.macro("lists", "view"), ["listing"], view, [...rowLine(code, page, row), ...cells], row),
      ...tiles(code, "Related", page.related),
    ],
  };
}
