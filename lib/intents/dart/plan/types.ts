import { withoutText } from "../source/text";

const TYPE_NAME = /(?<![\w$.])(?:[a-z]\w*\.)?_?[A-Z][\w$]*/g;

/** `Map<String, Cart?>` names `Map`, `String` and `Cart`. */
export const typeNamesIn = (type: string) => [...new Set(type.match(TYPE_NAME))];

/** The public classes, enums, mixins and aliases of a Dart file, found without parsing it. */
export function typesDeclaredIn(code: string): string[] {
  const declaration = /\b(?:class|enum|mixin|typedef|extension\s+type(?:\s+const)?)\s+([A-Z][\w$]*)/g;
  const withoutPlaceholders = withoutText(code).replace(/\btypedef \w+(<[\w, ]+>)? =\s+Object;/g, "");
  return [...withoutPlaceholders.matchAll(declaration)].flatMap(([, name]) => name ?? []);
}

export const COLLECTIONS = ["Iterable", "List", "Map", "Set"];

export const isNullable = (type: string) => type.endsWith("?") || type === "dynamic" || type === "Null";
export const nullable = (type: string) => (isNullable(type) ? type : `${type}?`);
export const nonNullable = (type: string) => type.replace(/\?$/, "");

/** The arguments between the `<` that the text begins with and its `>`, and how much of the text they take up. */
function leadingArguments(text: string): { types: string[]; length: number } {
  const types: string[] = [];
  let [depth, start] = [0, 1];
  for (let index = 0; text.startsWith("<") && index < text.length; index++) {
    const character = text.charAt(index);
    depth += Number("<(".includes(character)) - Number(">)".includes(character));
    if (depth > 1 || (depth === 1 && character !== ",")) continue;
    types.push(text.slice(start, index).trim());
    start = index + 1;
    if (depth === 0) return { types, length: start };
  }
  return { types: [], length: 0 };
}

/** A type as its name and arguments. A function or record type has no name. */
export function partsOf(type: string): { name?: string; types: string[] } {
  const name = /^[\w$]+/.exec(type)?.[0] ?? "";
  const { types, length } = leadingArguments(type.slice(name.length));
  return name && name.length + length === nonNullable(type).length ? { name, types } : { types: [] };
}

export type Rename = (name: string, arity: number) => { name: string; keepsArguments: boolean };

export function renameTypes(type: string, rename: Rename): string {
  const [found] = type.matchAll(TYPE_NAME);
  if (!found) return type;
  const rest = type.slice(found.index + found[0].length);
  const { types, length } = leadingArguments(rest);
  const { name, keepsArguments } = rename(found[0], types.length);
  return type.slice(0, found.index) + name + renameTypes(keepsArguments ? rest : rest.slice(length), rename);
}
