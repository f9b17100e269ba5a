import type { Code } from "../code/print";
import { array, call, type Entries, isIdentifier, literal, object, quote } from "../code/syntax";
import { resolveType } from "../model/resolve";
import type { Argument, Call, Operation, Slot, ValueType } from "../model/schema";
import { slotType } from "../targets/requests";
import { withPrefix } from "./access";
import type { SourceFile } from "./source-file";

/** The expression that gives a route parameter, where there is one. */
export type Params = (name: string) => string | undefined;

/** A query parameter by its name, which the compiler checks, and any other slot in full. */
export function slotCode(file: SourceFile, operation: Operation, slot: Slot): Code {
  return slot.in === "query" && slotType(file.app.types, operation, slot)
    ? quote(slot.name)
    : literal({ in: slot.in, name: slot.name });
}

/** A route's variable is text, which does for a URL but not for a JSON body. A row's key has its own type. */
function forBody(file: SourceFile, value: string, type: ValueType | undefined): Code {
  if (type?.kind === "array") return array([forBody(file, value, type.items)]);
  return type?.kind === "number" && isIdentifier(value) && value !== "undefined"
    ? call(file.use("toNumber"), value)
    : value;
}

function argumentCode(file: SourceFile, operation: Operation, argument: Argument, params: Params): Code {
  if (argument.routeParam === undefined) return literal(argument.constant);
  const value = params(argument.routeParam) ?? "undefined";
  if (argument.prefix || argument.in !== "body") return withPrefix(file, argument.prefix, value);
  return forBody(file, value, slotType(file.app.types, operation, argument));
}

/** Whether the compiler knows the slot by name. Of a union it knows only what suits one variant. */
function isDeclared(file: SourceFile, operation: Operation, slot: Slot): boolean {
  const body = operation.body && resolveType(file.app.types, operation.body.type);
  return slotType(file.app.types, operation, slot) !== undefined && (slot.in !== "body" || body?.kind === "object");
}

/** The part of a request that a call's arguments make, or undefined if there are none. */
export function givenCode(
  file: SourceFile,
  { operation: id, arguments: args }: Call,
  params: Params,
  emptyBody = false,
): Code | undefined {
  const operation = file.app.operation(id);
  const parts = Map.groupBy(args, (argument) => argument.in);
  const entries: Entries = [...parts].map(([part, own]) => [
    part,
    object(own.map((argument) => [argument.name, argumentCode(file, operation, argument, params)])),
  ]);
  if (emptyBody && !parts.has("body")) entries.push(["body", "{}"]);
  if (entries.length === 0) return undefined;
  return args.every((argument) => isDeclared(file, operation, argument))
    ? object(entries)
    : [object(entries), " as never"];
}

export function canCall({ arguments: args }: Call, params: Params): boolean {
  return args.every(({ routeParam }) => routeParam === undefined || params(routeParam) !== undefined);
}

/** What a page passes to a resource's collection. The collection itself holds the constants. */
export function scopeCode(file: SourceFile, { operation, arguments: args }: Call, params: Params): Code | undefined {
  return givenCode(file, { operation, arguments: args.filter(({ routeParam }) => routeParam !== undefined) }, params);
}
