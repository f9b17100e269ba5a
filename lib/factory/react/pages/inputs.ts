import type { Code } from "../../code/print";
import { resolveType } from "../../model/resolve";
import type { Input } from "../../model/schema";
import { commonProps, fieldFor } from "../fields";
import type { Props } from "../jsx";
import type { Params } from "../requests";
import type { PageFile } from "./page-file";
import { relationProps } from "./relations";

interface InputOptions {
  /** More props for an input, such as where it goes in the request. */
  propsOf?: (input: Input) => Props;
  params?: Params;
  keepsOthers?: boolean;
}

function inputElement(file: PageFile, input: Input, { propsOf, params, keepsOthers = false }: InputOptions): Code {
  const type = resolveType(file.app.types, input.type);
  const { name, ...common } = commonProps(input);
  const takesPrefix = ["string", "number", "enum", "boolean"].includes(type.kind) && input.widget !== "json";
  const props = {
    name: input.in === "payload" ? undefined : name,
    ...propsOf?.(input),
    ...common,
    prefix: takesPrefix && input.prefix,
  };
  const relation = input.widget === "relation" && input.relation && relationProps(file, input.relation, params);
  if (!relation) return fieldFor({ file, keepsOthers }, input, props);
  const key = type.kind === "array" ? type.items : type;
  const isNumeric =
    key.kind === "union" ? key.variants.some((variant) => variant.type.kind === "number") : key.kind === "number";
  return file.element("RelationField", {
    ...props,
    ...relation,
    numeric: isNumeric && !!relation.by,
    multiple: type.kind === "array",
  });
}

/** A page's inputs, with those that matter least folded away. */
export function inputElements(file: PageFile, inputs: Input[], options: InputOptions = {}): Code[] {
  const elementsOf = (some: Input[]) => some.map((input) => inputElement(file, input, options));
  const folded = inputs.filter((input) => input.visibility === "niceToShow");
  if (folded.length === 0 || folded.length === inputs.length) return elementsOf(inputs);
  const shown = inputs.filter((input) => input.visibility !== "niceToShow");
  return [...elementsOf(shown), file.element("MoreFields", {}, elementsOf(folded))];
}
