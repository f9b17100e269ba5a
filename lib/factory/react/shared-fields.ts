import { print } from "../code/print";
import { block, literal } from "../code/syntax";
import type { App, SharedFields, SharedOptions } from "./app";
import { fieldFor, objectFields } from "./fields";
import { fragment, parenthesized } from "./jsx";
import { SourceFile } from "./source-file";

/** The component that holds the inputs of a named type. */
export function emitSharedFields(app: App, { typeName, skipped, component, module }: SharedFields): string {
  const file = new SourceFile(app, module);
  const context = { file, keepsOthers: app.returnedTypes.has(typeName) };
  const type = app.types[typeName] ?? { kind: "unknown" };
  const [parameter, jsx] =
    type.kind !== "object"
      ? [`props: ${file.use("FieldProps")}`, fieldFor(context, { type }, { "...": "props" })]
      : ["", fragment(objectFields(context, type.fields, skipped))];
  const body = block([["return ", parenthesized(jsx ?? "null"), ";"]]);
  return file.print([print([`export function ${component}(${parameter}) `, body])]);
}

export function emitSharedOptions({ name, options }: SharedOptions): string {
  return `${print([`export const ${name} = `, literal(options), ";"])}\n`;
}
