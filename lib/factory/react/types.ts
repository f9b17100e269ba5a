import { type Code, group, print } from "../code/print";
import { block, comment, literal, propertyKey } from "../code/syntax";
import type { Field, ValueType } from "../model/schema";
import { summarize } from "../targets/words";
import type { App } from "./app";
import { SourceFile } from "./source-file";

const COMMENT_LENGTH = 108;

export function docComment(description: string | undefined): string[] {
  const text = summarize(description, COMMENT_LENGTH);
  return text ? [comment(text)] : [];
}

export function typeLiteral(members: Code[]): Code {
  return group(members, ["{ ", "; ", " }"], ["{", ";", "}", ";"]);
}

/** The alternatives of a type: one, unless it is a union. */
function alternatives(file: SourceFile, type: ValueType): Code[] {
  switch (type.kind) {
    case "string":
    case "boolean":
    case "unknown":
      return [type.kind];
    case "number":
      return type.int64 ? ["number", "bigint"] : ["number"];
    case "file":
      return ["Blob" in file.app.types ? "globalThis.Blob" : "Blob"];
    case "enum":
      return type.options.map((option) => literal(option.value));
    case "ref":
      return [Object.hasOwn(file.app.types, type.name) ? file.type(type.name) : "unknown"];
    case "array": {
      const items = alternatives(file, type.items);
      return [[items.length === 1 ? items : group(items, ["(", " | ", ")"], ["(", "", ")", "", "| "]), "[]"]];
    }
    case "map":
      return [typeLiteral([["[key: string]:", annotation(file, type.values)]])];
    case "object":
      return [
        typeLiteral(
          type.fields.length > 0 ? type.fields.map((field) => member(file, field)) : ["[key: string]: unknown"],
        ),
      ];
    case "union":
      return [...new Set(type.variants.flatMap((variant) => alternatives(file, variant.type)))];
  }
}

/** A type with the space that goes before it, since a long union starts on the next line. */
export function annotation(file: SourceFile, type: ValueType, nullable = false): Code {
  const parts = alternatives(file, type);
  if (nullable && type.kind !== "unknown") parts.push("null");
  return parts.length === 1 ? [" ", parts] : group(parts, [" ", " | ", ""], ["", "", "", "", "| "]);
}

export function typeOf(file: SourceFile, type: ValueType): Code {
  const parts = alternatives(file, type);
  return parts.flatMap((part, index) => (index === 0 ? [part] : [" | ", part]));
}

/** One type serves requests and responses, so a field that only one of them has is optional. */
export function member(file: SourceFile, field: Field): Code {
  const optional = !field.required || field.readOnly || field.writeOnly;
  const head = `${field.readOnly ? "readonly " : ""}${propertyKey(field.name)}${optional ? "?" : ""}:`;
  return [head, annotation(file, field.type, field.nullable)];
}

/** The variants of a union, with those of the unions in it: an alias may not be its own alternative. */
function flatten(app: App, type: ValueType, seen: Set<string>): ValueType[] {
  if (type.kind === "union") return type.variants.flatMap((variant) => flatten(app, variant.type, seen));
  const named = type.kind === "ref" ? app.types[type.name] : undefined;
  if (type.kind !== "ref" || named?.kind !== "union") return [type];
  return seen.has(type.name) ? [] : flatten(app, named, seen.add(type.name));
}

function declaration(file: SourceFile, name: string, type: ValueType): string {
  if (type.kind === "object" && type.fields.length > 0) {
    const members = type.fields.flatMap((field): Code[] => [
      ...docComment(field.description),
      [member(file, field), ";"],
    ]);
    return print([`export interface ${name} `, block(members)]);
  }
  const variants = flatten(file.app, type, new Set([name])).map((variant) => ({ label: "", type: variant }));
  return print([
    `export type ${name} =`,
    annotation(file, variants.length > 0 ? { kind: "union", variants } : { kind: "unknown" }),
    ";",
  ]);
}

export function emitTypes(app: App): string {
  const file = new SourceFile(app, "api/types");
  const declarations = Object.entries(app.types).map(([name, type]) => declaration(file, name, type));
  return file.print(declarations.length > 0 ? declarations : ["export {};"]);
}
