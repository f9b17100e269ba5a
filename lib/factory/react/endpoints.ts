import { type Code, group, print } from "../code/print";
import { call, literal, object, quote } from "../code/syntax";
import type { Body, Operation, Parameter } from "../model/schema";
import type { SourceFile } from "./source-file";
import { annotation, docComment, member, typeLiteral, typeOf } from "./types";

const PARTS = ["path", "query", "header"] as const;

function inputType(file: SourceFile, { parameters, body }: Operation): Code {
  const members = PARTS.flatMap((part): Code[] => {
    const own = parameters.filter((parameter) => parameter.in === part);
    if (own.length === 0) return [];
    const optional = own.some((parameter) => parameter.required) ? "" : "?";
    return [[`${part}${optional}: `, typeLiteral(own.map((parameter) => member(file, parameter)))]];
  });
  if (body) members.push([body.required ? "body:" : "body?:", annotation(file, body.type)]);
  return members.length > 0 ? typeLiteral(members) : file.use("NoInput");
}

function outputType(file: SourceFile, { result }: Operation): Code {
  if (!result) return "unknown";
  return result.encoding === "json" ? typeOf(file, result.type) : result.encoding === "text" ? "string" : "Blob";
}

/** Undefined where the client's default is right, or where the browser must choose, as for a multipart boundary. */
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

function stylesOf(parameters: Parameter[]) {
  const entries = parameters
    .map((parameter) => [parameter.name, styleOf(parameter)] as const)
    .filter(([, style]) => Object.values(style).some((value) => value !== undefined));
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

export function endpointDeclaration(file: SourceFile, operation: Operation): string {
  const { body, result, parameters } = operation;
  const options = Object.entries({
    encoding: body?.encoding === "json" ? undefined : body?.encoding,
    brackets: body?.brackets,
    contentType: body && contentTypeOf(body),
    accept: result?.mediaType === "application/json" ? undefined : result?.mediaType,
    styles: stylesOf(parameters),
  }).flatMap(([name, value]) => (value === undefined ? [] : [[name, literal(value)] as const]));
  const types = group([inputType(file, operation), outputType(file, operation)], ["<", ", ", ">"], ["<", ",", ">", ""]);
  const args = [
    quote(operation.method),
    quote(operation.path.replace(/#.*/s, "")),
    ...(options.length > 0 ? [object(options)] : []),
  ];
  const head = `export const ${file.app.functionName(operation.id)} = `;
  return [
    ...docComment(operation.description ?? operation.label),
    print([head, call([file.use("endpoint"), types], ...args), ";"]),
  ].join("\n");
}
