import { print } from "../code/print";
import { block, literal } from "../code/syntax";
import type { App, SharedFields, SharedOptions } from "./app";
import { objectFields, unionField } from "./fields";
import { fragment, parenthesized } from "./jsx";
import { SourceFile } from "./source-file";

/** The component that holds the inputs of a named object or union. */
export function emitSharedFields(app: App, { typeName, skipped, component, module }: SharedFields): string {
  const file = new SourceFile(app, module);
  const context = { file, keepsOthers: app.returnedTypes.has(typeName) };
  const type = app.types[typeName];
  const [parameter, jsx] =
    type?.kind === "union"
      ? [`props: ${file.use("FieldProps")}`, unionField(context, type, { "...": "props" })]
      : ["", fragment(objectFields(context, type?.kind === "object" ? type.fields : [], skipped))];
  const body = block([["return ", parenthesized(jsx ?? "null"), ";"]]);
  return file.print([print([`export function ${component}(${parameter}) `, body])]);
}

export function emitSharedOptions({ name, options }: SharedOptions): string {
  return `${print([`export const ${name} = `, literal(options), ";"])}\n`;
}
