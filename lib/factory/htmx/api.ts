import type { Code } from "../code/print";
import type { Listing, Operation, Paging, Resource } from "../model/schema";
import { constantsOf, endpointOptions } from "../targets/requests";
import { summarize } from "../targets/words";
import type { Project } from "./app";
import { Module } from "./module";
import { callCode, slotCode, titleCode } from "./requests";
import { comment, dict, type Keywords, keywordsOf, list, pathIfAny, pathOf, python, scalar, text } from "./syntax";

const COMMENT_LENGTH = 108;

function endpointDeclaration(module: Module, operation: Operation): string {
  const { styles, ...options } = endpointOptions(operation);
  const rules = Object.entries(styles ?? {}).map(([name, { explode, ...style }]): [string, Code] => [
    name,
    module.call("Style", [], { ...keywordsOf(style), explode: scalar(explode) }),
  ]);
  const endpoint = module.call("Endpoint", [text(operation.method), text(operation.path.replace(/#.*/s, ""))], {
    ...keywordsOf(options),
    styles: styles && dict(rules),
  });
  const about = comment(summarize(operation.description ?? operation.label, COMMENT_LENGTH) ?? operation.id);
  return `${about}\n${python([`${module.project.endpointName(operation.id)} = `, endpoint])}`;
}

function nextCursor(module: Module, listing: Listing, { next, cursor }: Extract<Paging, { style: "cursor" }>): Code {
  const inUrl = (url: Code) => module.call("in_url", [url, text(cursor.name)]);
  switch (next.from) {
    case "header":
      return module.call("in_header", [text(next.path[0] ?? "")]);
    case "linkHeader":
      return inUrl(module.use("next_link"));
    case "bodyUrl":
      return inUrl(module.call("in_body", [pathOf(next.path)]));
    case "body":
      return module.call("in_body", [pathOf(next.path)]);
    case "lastItem":
      return module.call("in_last_item", [pathOf(listing.itemsPath), pathOf(next.path)]);
  }
}

function positionOf(module: Module, listing: Listing, paging: Paging): Keywords {
  if (paging.style === "offset") return { offset: slotCode(paging.offset) };
  if (paging.style === "page")
    return { page: slotCode(paging.page), first_page: paging.firstPage !== 1 && scalar(paging.firstPage) };
  return {
    cursor: slotCode(paging.cursor),
    next: nextCursor(module, listing, paging),
    has_more: paging.hasMorePath && module.call("in_body", [pathOf(paging.hasMorePath)]),
  };
}

function totalCode(module: Module, { total }: Listing): Code | undefined {
  if (total?.from === "body") return module.call("in_body", [pathOf(total.path)]);
  if (total?.from === "header") return module.call("in_header", [text(total.path[0] ?? "")]);
  return total && module.use("range_total");
}

function collectionDeclaration(module: Module, resource: Resource, listing: Listing): string {
  const { paging, sort } = listing;
  const request = callCode(module, { ...listing.call, arguments: constantsOf(listing) }, () => undefined);
  const sorts = sort?.options.map(({ label, value, direction, column, descending }) =>
    module.call("Sort", [text(label), scalar(value)], {
      direction: scalar(direction),
      ...keywordsOf({ column, descending }),
    }),
  );
  const collection = module.call("Collection", [request], {
    rows: pathIfAny(listing.itemsPath),
    record: pathIfAny(listing.recordPath),
    title: titleCode(module, resource),
    total: totalCode(module, listing),
    paging:
      paging &&
      module.call("Paging", [], {
        ...positionOf(module, listing, paging),
        size: slotCode(paging.size),
        page_size: scalar(paging.pageSize),
      }),
    search: slotCode(listing.search),
    sort_by: slotCode(sort?.by),
    sort_direction: slotCode(sort?.direction),
    sorts: sorts && list(sorts),
  });
  return python(["collection = ", collection]);
}

/** A module in api/ for each resource that has operations. */
export function apiFiles(project: Project): [string, string][] {
  const operations = Map.groupBy(project.model.operations, (operation) => operation.resource);
  return project.model.resources.flatMap((resource) => {
    const name = project.moduleName(resource.id);
    const module = new Module(project, `api.${name}`);
    const declarations = (operations.get(resource.id) ?? []).map((each) => endpointDeclaration(module, each));
    if (resource.listing) declarations.push(collectionDeclaration(module, resource, resource.listing));
    return declarations.length > 0 ? [[`api/${name}.py`, `${[module.imports(), ...declarations].join("\n\n")}\n`]] : [];
  });
}
