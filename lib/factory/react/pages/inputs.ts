import type { Code } from "../../code/print";
import { resolveType } from "../../model/resolve";
import type { Input } from "../../model/schema";
import { commonProps, foldInputs, isNumericKey, prefixOf } from "../../targets/fields";
import { fieldFor } from "../fields";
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
  const props = {
    name: input.in === "payload" ? undefined : name,
    ...propsOf?.(input),
    ...common,
    prefix: prefixOf(type, input),
  };
  const relation = input.widget === "relation" && input.relation && relationProps(file, input.relation, params);
  if (!relation) return fieldFor({ file, keepsOthers }, input, props);
  return file.element("RelationField", {
    ...props,
    ...relation,
    numeric: isNumericKey(type) && !!relation.by,
    multiple: type.kind === "array",
  });
}

/** A page's inputs, with those that matter least folded away. */
export function inputElements(file: PageFile, inputs: Input[], options: InputOptions = {}): Code[] {
  const elementsOf = (some: Input[]) => some.map((input) => inputElement(file, input, options));
  const [shown, folded] = foldInputs(inputs);
  if (folded.length === 0) return elementsOf(shown);
  return [...elementsOf(shown), file.element("MoreFields", {}, elementsOf(folded))];
}
