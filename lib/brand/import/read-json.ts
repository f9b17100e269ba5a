import { wordsOf } from "../clean";
import { type JsonObject, isObject, valueAt } from "../objects";
import { type Mode, type Token, modeNamed, typeWords } from "./token";

const DEEPEST_GROUP = 32;
const THEME_WORDS =
  /^(?:light|dark|night|mode|theme|scheme|colou?rs?|default|semantic|tokens|palette|global|base|core)$/;

type Place = Pick<Token, "file" | "path" | "type" | "mode">;

/** A group called "dark" or "Theme/Dark" is a theme; one called "dark-blue" is a colour. */
function modeOfGroup(name: string): Mode | undefined {
  const ownName = name.split("/").at(-1) ?? name;
  return wordsOf(ownName).every((word) => THEME_WORDS.test(word)) ? modeNamed(ownName) : undefined;
}

/** `{light, dark}` and nothing else is one value in two themes; beside `main` or `medium` they are shades. */
function isThemePair(node: JsonObject): boolean {
  const names = Object.keys(node).filter((key) => !key.startsWith("$"));
  return names.length === 2 && new Set(names.map(modeOfGroup).filter(Boolean)).size === 2;
}

function isToken(node: unknown): boolean {
  if (!isObject(node)) return true;
  if ("$value" in node || "$ref" in node) return true;
  return (
    "value" in node &&
    !(isObject(node.value) && ("$value" in node.value || ("value" in node.value && !("unit" in node.value))))
  );
}

function readToken(node: unknown, place: Place): Token[] {
  if (!isObject(node)) return node === null ? [] : [{ ...place, value: node }];
  const extension = (...path: string[]) => valueAt(node, "$extensions", ...path);
  const scopes = extension("com.figma.scopes") ?? extension("com.figma", "scopes") ?? node.scopes;
  const token: Token = {
    ...place,
    value: node.$value ?? ("unit" in node || "$ref" in node ? node : node.value),
    // A variable that is offered in many places says nothing about what it is.
    type: typeWords(node.$type ?? node.type ?? place.type, Array.isArray(scopes) && scopes.length <= 2 ? scopes : []),
    modifier: extension("studio.tokens", "modify"),
  };
  const dark = extension("mode", "dark") ?? extension("modes", "dark") ?? node.darkValue;
  return dark === undefined ? [token] : [token, { ...token, value: dark, mode: "dark" }];
}

/** Tokens Studio's first format, and some Figma plugins, give a group as a list of `{name, value}`. */
export function isTokenList(node: unknown): node is JsonObject[] {
  return (
    Array.isArray(node) &&
    node.some((entry) => typeof valueAt(entry, "name") === "string" && valueAt(entry, "value") !== undefined)
  );
}

export function readTokenList(list: JsonObject[], place: Place): Token[] {
  return list.filter(isObject).flatMap((entry) => {
    const path = [...place.path, ...String(entry.name).split(/[./]/)];
    return readToken(entry, { ...place, path, mode: modeNamed(String(entry.mode)) ?? place.mode });
  });
}

function readGroup(group: JsonObject, place: Place, root: JsonObject, depth = 0): Token[] {
  if (depth > DEEPEST_GROUP) return [];
  const type = typeof group.$type === "string" ? group.$type : place.type;
  const pair = isThemePair(group);
  const own = Object.entries(group).flatMap(([key, node]) => {
    if (key.startsWith("$") && key !== "$root") return [];
    const path = key === "$root" ? place.path : [...place.path, key];
    const leaf = isToken(node) && !isTokenList(node);
    const mode = (!leaf || pair ? modeOfGroup(key) : undefined) ?? place.mode;
    const inner = { ...place, path, type, mode };
    if (isTokenList(node)) return readTokenList(node, inner);
    return !leaf && isObject(node) ? readGroup(node, inner, root, depth + 1) : readToken(node, inner);
  });
  return [...inheritedTokens(group, place, root), ...own];
}

/** DTCG's `$extends`: an alias to each token of the other group, which the group's own tokens then override. */
function inheritedTokens(group: JsonObject, place: Place, root: JsonObject): Token[] {
  if (typeof group.$extends !== "string") return [];
  const from = group.$extends.replace(/^[{#]\/?|\}$/g, "").split(/[./]/);
  const aliases = (node: unknown, path: string[]): Token[] => {
    if (!isObject(node) || isToken(node))
      return [{ ...place, path: [...place.path, ...path], value: `{${[...from, ...path].join(".")}}` }];
    const names = Object.keys(node).filter((key) => !key.startsWith("$") && path.length < DEEPEST_GROUP);
    return names.flatMap((key) => aliases(node[key], [...path, key]));
  };
  return aliases(valueAt(root, ...from), []);
}

/** DTCG, Tokens Studio, Style Dictionary, Figma's own export, or plain nested values. */
export function readJsonTokens(root: JsonObject, file: string): Token[] {
  const declared = valueAt(root, "$extensions", "com.figma.modeName");
  const mode = (typeof declared === "string" ? modeNamed(declared) : undefined) ?? modeNamed(file);
  // Tokens Studio's older export keeps the sets under "values", beside its own settings.
  const sets = isObject(root.values) && "version" in root ? root.values : root;
  return readGroup(sets, { file, path: [], type: "", mode }, sets);
}
