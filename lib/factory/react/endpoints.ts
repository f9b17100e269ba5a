import { type Code, group, print } from "../code/print";
import { call, literal, object, quote } from "../code/syntax";
import type { Operation } from "../model/schema";
import { endpointOptions } from "../targets/requests";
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

export function endpointDeclaration(file: SourceFile, operation: Operation): string {
  const options = Object.entries(endpointOptions(operation)).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, literal(value)] as const],
  );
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
