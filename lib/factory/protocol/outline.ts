import { fieldsOf } from "../model/resolve";
import { ListLayout, type Page, type Resource, type UiModel } from "../model/schema";
import { nameOf, type Endpoint } from "../reading/api";
import type { Outline, OutlinedResource } from "../schemas";

function fieldsOfResource({ types }: UiModel, resource: Resource, pages: Page[]): OutlinedResource["fields"] {
  const shown = pages.flatMap((page) =>
    page.type === "list" ? page.columns : page.type === "detail" ? page.fields : [],
  );
  const typed = pages.flatMap((page) => (page.type === "create" || page.type === "edit" ? page.form.inputs : []));
  const listed = fieldsOf(types, resource.listing?.itemType)
    .flatMap((field) =>
      // Where the pages show the inside of a field, such as JSON:API's `attributes`, that is where the columns are.
      shown.some(({ name }) => name.startsWith(`${field.name}.`))
        ? fieldsOf(types, field.type).map((inner) => ({ ...inner, name: `${field.name}.${inner.name}` }))
        : [field],
    )
    .filter(({ writeOnly, widget, type }) => !writeOnly && widget !== "password" && type.kind !== "file");
  const columns = new Set(listed.map(({ name }) => name));
  const byName = Map.groupBy([...shown, ...typed, ...listed], ({ name }) => name);
  byName.delete("");
  return [...byName].map(([name, [first]]) => ({ name, label: first?.label ?? name, canBeColumn: columns.has(name) }));
}

/** Each resource, with the parts of it that overrides can change. */
export function outlineResources(model: UiModel): OutlinedResource[] {
  const pagesOf = Map.groupBy(model.pages, ({ resource }) => resource);
  const headings = new Map(model.navigation.flatMap(({ label, items }) => items.map(({ page }) => [page, label])));
  return model.resources.map((resource) => {
    const pages = pagesOf.get(resource.id) ?? [];
    const list = pages.find((page) => page.type === "list");
    return {
      id: resource.id,
      label: resource.label,
      singular: resource.singular,
      group: pages.map(({ pageId }) => headings.get(pageId)).find(Boolean) ?? "",
      listPage: list?.pageId,
      layout: list?.layout,
      columns: list?.columns.map(({ name }) => name).filter(Boolean) ?? [],
      fields: fieldsOfResource(model, resource, pages),
    };
  });
}

export type Declared = Pick<Endpoint, "method" | "path" | "summary">;

/** Which page serves each of the document's operations. */
export function outlineOf(model: UiModel, declared: Declared[]): Outline {
  const modelled = new Map(model.operations.map((operation) => [nameOf(operation), operation]));
  const uses = Map.groupBy(
    model.pages.flatMap(({ pageId, title, type, route, operations }) =>
      operations.map((use) => ({ name: nameOf(use), page: { pageId, title, type, route, role: use.role } })),
    ),
    ({ name }) => name,
  );
  const isLookup = ({ role }: { role: string }) => Number(role === "lookup");
  return {
    operations: declared.map(({ method, path, summary }) => {
      const name = nameOf({ method, path });
      const operation = modelled.get(name);
      const pages = (uses.get(name) ?? []).map(({ page }) => page).sort((a, b) => isLookup(a) - isLookup(b));
      return {
        method,
        path,
        label: operation?.label ?? summary ?? name,
        resource: operation?.resource,
        hidden: !operation,
        pages,
      };
    }),
    resources: outlineResources(model),
    layouts: ListLayout.options,
  };
}
