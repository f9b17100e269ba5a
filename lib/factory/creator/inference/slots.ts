import { fieldsOf, resolveType, typeAt, type NamedTypes } from "../../model/resolve";
import type { Argument, Call, Field, Input, Scalar, Slot, ValueType } from "../../model/schema";
import { widgetFor } from "../../model/widgets";
import { snake, squash } from "../../model/words";
import type { Endpoint } from "../../reading/api";
import { segmentsOf, VERSION_PARAMETER } from "../discovery/segments";
import type { Context, RouteParam } from "../draft";

/** Something that a call can be given: a parameter, a key of the body, or the whole body. */
export type Opening = Field & { in: Input["in"] };

export const slotOf = ({ in: place, name }: Opening): Slot => ({ in: place === "payload" ? "body" : place, name });

/** Where a body is one object or a list of them, the form is for one. */
function formShape(types: NamedTypes, type: ValueType): ValueType {
  const shape = resolveType(types, type);
  const single = shape.kind === "union" ? shape.variants.filter((variant) => variant.type.kind !== "array") : [];
  return single.length === 1 && single[0] ? resolveType(types, single[0].type) : shape;
}

function bodyOpenings(types: NamedTypes, { body }: Endpoint): Opening[] {
  const type = body && typeAt(types, body.type, body.wrapper ?? []);
  if (!body || !type) return [];
  const shape = formShape(types, type);
  if (shape.kind === "object") {
    // JSON cannot carry a file.
    const isSendable = (field: Field) =>
      !field.readOnly && (field.required || body.encoding !== "json" || field.type.kind !== "file");
    return shape.fields.filter(isSendable).map((field) => ({ ...field, in: "body" }));
  }
  if (body.encoding === "form" || body.encoding === "multipart") {
    if (shape.kind !== "union" && shape.kind !== "map") return [];
  }
  const label = shape.kind === "file" ? "File" : shape.kind === "array" ? "Items" : "Content";
  const widget = body.encoding === "text" ? "textarea" : widgetFor(shape);
  return [{ in: "payload", name: "body", label, type, widget, required: body.required || undefined }];
}

const openingsByEndpoint = new WeakMap<Endpoint, Opening[]>();

export function openingsOf(types: NamedTypes, endpoint: Endpoint): Opening[] {
  return openingsByEndpoint.get(endpoint) ?? refreshOpenings(types, endpoint);
}

/** To be called again once the body's wrapper has changed. */
export function refreshOpenings(types: NamedTypes, endpoint: Endpoint): Opening[] {
  const parameters = endpoint.parameters.map(
    ({ style: _style, explode: _explode, allowReserved: _reserved, ...rest }) => rest,
  );
  const openings = [...parameters, ...bodyOpenings(types, endpoint)];
  openingsByEndpoint.set(endpoint, openings);
  return openings;
}

/** The query parameter or top-level body key that has one of these names. */
export function openingNamed(types: NamedTypes, endpoint: Endpoint, names: string[]): Opening | undefined {
  const wanted = names.map(squash);
  return openingsOf(types, endpoint).find(
    (opening) =>
      (opening.in === "query" || (opening.in === "body" && !endpoint.body?.wrapper)) &&
      wanted.includes(squash(opening.name)),
  );
}

/** The value of a required parameter that is about the protocol, and so not for the user to choose. */
function constantFor(opening: Opening, { api }: Context): Scalar | undefined {
  if (!opening.required || opening.in === "body" || opening.in === "payload") return undefined;
  const options = opening.type.kind === "enum" ? opening.type.options.map(({ value }) => value) : [];
  if (options.length === 1) return options[0];
  if (opening.in === "path" && /^(format|media_type_extension)$/.test(snake(opening.name))) {
    return options.length > 0
      ? options.find((value) => /json/i.test(String(value)))
      : opening.name === "mediaTypeExtension"
        ? ".json"
        : "json";
  }
  const stated = opening.default ?? opening.example ?? options.at(-1);
  if (opening.in === "header" && opening.default !== undefined) return opening.default;
  if (snake(opening.name).endsWith("api_version") || (opening.in === "header" && /version$/i.test(opening.name)))
    return stated ?? api.version;
  return undefined;
}

export interface Binding {
  call: Call;
  /** What is left for the user to give. */
  open: Opening[];
}

/** Fills an operation from a page's route parameters, which come in the order of the path's own. */
export function bind(context: Context, endpoint: Endpoint, params: RouteParam[]): Binding {
  const inPath = endpoint.path.includes("{") ? segmentsOf(endpoint.path).flatMap((segment) => segment.params) : [];
  const routed = new Map<Opening | undefined, RouteParam>();
  const openings = openingsOf(context.types, endpoint);
  let position = 0;
  for (const param of params) {
    const name = param.inSlot ? undefined : inPath[position++];
    const opening = name
      ? openings.find((each) => each.in === "path" && each.name === name)
      : openingNamed(context.types, endpoint, param.wireNames);
    if (name || param.inSlot) routed.set(opening, param);
  }
  const filled: Argument[] = [];
  const open: Opening[] = [];
  for (const opening of openings) {
    const param = routed.get(opening);
    const isVersion = opening.in === "path" && !inPath.includes(opening.name) && VERSION_PARAMETER.test(opening.name);
    const constant = isVersion
      ? (opening.default ?? opening.example ?? majorVersion(context))
      : param
        ? undefined
        : constantFor(opening, context);
    if (param) filled.push({ ...slotOf(opening), routeParam: param.name, prefix: param.inSlot?.prefix });
    else if (constant === undefined) open.push(opening);
    else filled.push({ ...slotOf(opening), constant });
  }
  return { call: { operation: endpoint.id, arguments: filled }, open };
}

const majorVersion = ({ api }: Context) => /\d+/.exec(api.version ?? "")?.[0] ?? "1";

/** A call that needs no form, or nothing when the user would have to give more. */
export function bindFully(context: Context, endpoint: Endpoint, params: RouteParam[]): Call | undefined {
  const { call, open } = bind(context, endpoint, params);
  for (const opening of open) {
    if (!opening.required || ((opening.in === "body" || opening.in === "payload") && !endpoint.body?.required))
      continue;
    if (opening.default === undefined) return undefined;
    call.arguments.push({ ...slotOf(opening), constant: opening.default });
  }
  return call;
}

export const bodyFields = (types: NamedTypes, { body }: Endpoint): Field[] =>
  body ? fieldsOf(types, typeAt(types, body.type, body.wrapper ?? [])) : [];
