import type { Code } from "../../code/print";
import { resolveType } from "../../model/resolve";
import type { Input } from "../../model/schema";
import { foldInputs, isNumericKey, prefixOf } from "../../targets/fields";
import { isInBody } from "../../targets/pages";
import { fieldFor, headOf } from "../fields";
import { member, put, wrap } from "../jinja";
import type { Params } from "../requests";
import { type Keywords, list, pathOf, scalar, text } from "../syntax";
import type { PageCode } from "./page-code";

interface InputOptions {
  /** More arguments for an input, such as where the loaded record holds its value. */
  keywordsOf?: (input: Input) => Keywords;
  params?: Params;
  keepsOthers?: boolean;
}

function inputField(code: PageCode, input: Input, { keywordsOf, params, keepsOthers = false }: InputOptions): Code {
  const { module } = code;
  const type = resolveType(code.project.types, input.type);
  const head = headOf(input);
  if (input.in === "payload") head.args[0] = "None";
  head.keywords = {
    part: !isInBody(input) && text(input.in),
    ...keywordsOf?.(input),
    ...head.keywords,
    prefix: scalar(prefixOf(type, input) || undefined),
  };
  const relation = input.widget === "relation" ? input.relation : undefined;
  const choices = relation && code.choices(relation, params);
  if (!choices) return fieldFor({ module, keepsOthers }, input, head);
  const isByKey = code.isByKey(relation);
  return module.call("Relation", head.args, {
    ...head.keywords,
    choices,
    parts: relation.pick && !isByKey && list(relation.pick.map(pathOf)),
    numeric: isByKey && isNumericKey(type),
    multiple: type.kind === "array",
  });
}

export function inputFields(code: PageCode, inputs: Input[], options: InputOptions = {}): Code[] {
  return inputs.map((input) => inputField(code, input, options));
}

/** The statement that lists fields under `name`, and what to pass for them. */
export function declare(name: string, fields: Code[]): [statements: Code[], value: string] {
  return fields.length > 0 ? [[[`${name} = `, list(fields, true)]], name] : [[], "[]"];
}

/** A page's fields in its template, with those that matter least folded away. They are named as `Form.fields` has them. */
export function drawFields(code: PageCode, inputs: Input[]): Code[] {
  const taken = new Set<string>();
  const drawn = inputs.map(({ in: place, name, visibility }) => {
    const [part, own] = place === "payload" ? ["body", "body"] : [place, name];
    const key = taken.has(own) ? `${part}.${own}` : own;
    taken.add(key);
    return { visibility, line: put(code.macro("forms", "field"), [member("fields", key)]) };
  });
  const [shown = [], folded = []] = foldInputs(drawn).map((some) => some.map(({ line }) => line));
  return folded.length > 0 ? [...shown, wrap("forms.more", [], {}, folded)] : shown;
}
