// What every target decides about how a request is written.
import { fieldsOf, type NamedTypes } from "../model/resolve";
import type { Argument, Body, Listing, Operation, Parameter, Slot, ValueType } from "../model/schema";

export function slotType(types: NamedTypes, operation: Operation, slot: Slot): ValueType | undefined {
  if (slot.in === "body") return fieldsOf(types, operation.body?.type).find(({ name }) => name === slot.name)?.type;
  return operation.parameters.find((parameter) => parameter.in === slot.in && parameter.name === slot.name)?.type;
}

/** Undefined where the client's default is right, or where it must choose, as for a multipart boundary. */
function contentTypeOf({ mediaType, encoding }: Body): string | undefined {
  const isImplied = mediaType === "application/json" || encoding === "form" || encoding === "multipart";
  return isImplied || mediaType.includes("*") ? undefined : mediaType;
}

/** How a parameter is written, where that is not the default. */
function styleOf({ in: part, style, explode, allowReserved }: Parameter) {
  const usual = part === "query" ? "form" : "simple";
  const explodes = (style ?? usual) === "form" || style === "deepObject";
  return {
    style: style === usual ? undefined : style,
    explode: explode === explodes ? undefined : explode,
    allowReserved,
  };
}

/** All in which an operation differs from plain JSON with parameters in the default styles. */
export function endpointOptions({ body, result, parameters }: Operation) {
  const styles = parameters
    .map((parameter) => [parameter.name, styleOf(parameter)] as const)
    .filter(([, style]) => Object.values(style).some((value) => value !== undefined));
  return {
    encoding: body?.encoding === "json" ? undefined : body?.encoding,
    brackets: body?.brackets,
    contentType: body && contentTypeOf(body),
    accept: result?.mediaType === "application/json" ? undefined : result?.mediaType,
    styles: styles.length > 0 ? Object.fromEntries(styles) : undefined,
  };
}

/** The call's constants, and the defaults of required filters, so that the list need not wait for those. */
export function constantsOf({ call, filters }: Listing): Argument[] {
  const defaults = filters.flatMap(({ in: part, name, required, default: constant }): Argument[] =>
    required && constant !== undefined && part !== "payload" ? [{ in: part, name, constant }] : [],
  );
  return [...call.arguments.filter(({ routeParam }) => routeParam === undefined), ...defaults];
}
