import type { Code } from "../code/print";
import type { Argument, Call, Resource, Slot, ValueType } from "../model/schema";
import { slotType } from "../targets/requests";
import type { Module } from "./module";
import { call, dict, type Keywords, list, pair, pathOf, scalar, text } from "./syntax";

/** The Python expression that gives a route parameter, where there is one. */
export type Params = (name: string) => Code | undefined;

export const slotCode = (slot: Slot | undefined): Code | undefined =>
  slot && (slot.in === "query" ? text(slot.name) : pair(text(slot.in), text(slot.name)));

/** A route's parameter is text, which does for a URL but not for a JSON body. */
function forBody(module: Module, value: Code, type: ValueType | undefined): Code {
  if (type?.kind === "array") return list([forBody(module, value, type.items)]);
  return type?.kind === "number" ? module.call("to_number", [value]) : value;
}

/** The parts of a request that a call's arguments make. */
export function partsOf(module: Module, { operation, arguments: args }: Call, params: Params): Keywords {
  const { project } = module;
  function valueOf(argument: Argument): Code {
    if (argument.routeParam === undefined) return scalar(argument.constant) ?? "None";
    const value = params(argument.routeParam) ?? "None";
    if (argument.prefix) return module.call("prefixed", [text(argument.prefix), value]);
    if (argument.in !== "body") return value;
    return forBody(module, value, slotType(project.types, project.operation(operation), argument));
  }
  const parts = [...Map.groupBy(args, (argument) => argument.in)];
  return Object.fromEntries(parts.map(([part, own]) => [part, dict(own.map((each) => [each.name, valueOf(each)]))]));
}

/** A `Call` of the kit. A body that the API requires is at least an empty object, unless a form will give it. */
export function callCode(module: Module, request: Call, params: Params, formGivesBody = false): Code {
  const parts = partsOf(module, request, params);
  if (module.project.operation(request.operation).body?.required && !formGivesBody) parts.body ??= "{}";
  return call(module.endpoint(request.operation), [], parts);
}

/** A resource's collection, within what the page knows; undefined if it does not know enough to load it. */
export function collectionCode(module: Module, { id, listing }: Resource, params: Params): Code | undefined {
  const scope = listing?.call.arguments.filter(({ routeParam }) => routeParam !== undefined) ?? [];
  if (!listing || scope.some(({ routeParam = "" }) => params(routeParam) === undefined)) return undefined;
  if (scope.length === 0) return module.collection(id);
  return call(`${module.collection(id)}.within`, [], partsOf(module, { ...listing.call, arguments: scope }, params));
}

/** Where a record holds its name. */
export function titleCode(module: Module, { titlePath, firstNamePath }: Resource): Code | undefined {
  if (titlePath && firstNamePath) return module.call("full_name", [pathOf(firstNamePath), pathOf(titlePath)]);
  return titlePath && pathOf(titlePath);
}
