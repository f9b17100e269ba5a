import type { NamedTypes } from "../model/resolve";
import type { Operation, Page, Resource, UiModel, ValueType } from "../model/schema";

export function lookUp<Value>(kind: string, entries: [string, Value][]): (id: string) => Value {
  const byId = new Map(entries);
  return (id) => {
    const value = byId.get(id);
    if (value === undefined) throw new Error(`The UI model names the ${kind} "${id}" but does not have it.`);
    return value;
  };
}

function collectRefs(types: NamedTypes, type: ValueType, found: Set<string>): void {
  const pending = [type];
  for (let next = pending.pop(); next; next = pending.pop()) {
    if (next.kind === "array") pending.push(next.items);
    else if (next.kind === "map") pending.push(next.values);
    else if (next.kind === "object") for (const field of next.fields) pending.push(field.type);
    else if (next.kind === "union") for (const variant of next.variants) pending.push(variant.type);
    else if (next.kind === "ref" && !found.has(next.name)) {
      found.add(next.name);
      pending.push(types[next.name] ?? { kind: "unknown" });
    }
  }
}

/** The model, with its parts by id. */
export function indexModel(model: UiModel) {
  const returnedTypes = new Set<string>();
  for (const { result } of model.operations) if (result) collectRefs(model.types, result.type, returnedTypes);
  return {
    model,
    types: model.types,
    /** The named types that responses hold, which may therefore come with keys that a form does not show. */
    returnedTypes,
    operation: lookUp(
      "operation",
      model.operations.map((operation): [string, Operation] => [operation.id, operation]),
    ),
    page: lookUp(
      "page",
      model.pages.map((page): [string, Page] => [page.pageId, page]),
    ),
    resource: lookUp(
      "resource",
      model.resources.map((resource): [string, Resource] => [resource.id, resource]),
    ),
  };
}
