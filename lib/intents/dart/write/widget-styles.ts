import { isMap, type YamlMap } from "../../reading/values";
import { wordSet } from "../plan/identifiers";
import { type Code, construct } from "../source/code";

// A name outside this list might not be one of Flutter's, and would not compile.
const ICONS = wordSet(`
  add arrow_back arrow_forward check chevron_left chevron_right close delete download edit expand_less expand_more
  favorite filter_list folder folder_open help home info menu more_horiz more_vert notifications person refresh remove
  save search send settings share shopping_cart star upload visibility warning
`);

/** `16`, `"16px"` or `"16"` as source. */
export function lengthOf(value: unknown): string | undefined {
  const isScalar = typeof value === "number" || typeof value === "string";
  const amount = isScalar ? /^(\d{1,6}(?:\.\d{1,6})?) ?(?:px|dp)?$/.exec(String(value))?.[1] : undefined;
  return amount && String(Number(amount));
}

const SIDES = ["left", "top", "right", "bottom"];

function insetsOf(sides: YamlMap): Code | undefined {
  const pick = (names: string[]) => Object.fromEntries(names.map((name) => [name, lengthOf(sides[name])]));
  const has = (names: string[]) => names.some((name) => lengthOf(sides[name]));
  const axes = ["horizontal", "vertical"];
  if (has(axes)) return construct("const EdgeInsets.symmetric", pick(axes));
  return has(SIDES) ? construct("const EdgeInsets.only", pick(SIDES)) : undefined;
}

/** A number, a map of sides, or an `EdgeInsets` call, of which only the numbers are taken. */
export function paddingOf(value: unknown): Code | undefined {
  if (isMap(value)) return insetsOf(value);
  const [, method, inside = ""] = /^EdgeInsets\.(\w+)\((.*)\)$/.exec(String(value)) ?? [];
  const given = inside.split(",").map((part) => part.split(":").map((piece) => piece.trim()));
  const all = lengthOf(method === "all" ? inside.trim() : value);
  if (all) return all === "0" ? undefined : `const EdgeInsets.all(${all})`;
  if (method === "fromLTRB") return insetsOf(Object.fromEntries(SIDES.map((side, index) => [side, given[index]?.[0]])));
  return insetsOf(Object.fromEntries(given));
}

export function textStyleOf(value: unknown, keyword = ""): Code | undefined {
  if (!isMap(value)) return undefined;
  const weight = String(value.fontWeight ?? value.weight);
  const style = {
    fontSize: lengthOf(value.fontSize ?? value.size),
    fontWeight: /^[1-9]00$/.test(weight) && `FontWeight.w${weight}`,
    letterSpacing: lengthOf(value.letterSpacing),
    height: lengthOf(value.height),
  };
  return Object.values(style).some(Boolean) ? construct(`${keyword}TextStyle`, style) : undefined;
}

export function iconOf(value: unknown): string {
  const written = String(isMap(value) ? (value.name ?? value.type) : value).replace(/^Icons\./, "");
  return `Icons.${[written, `${written}_left`].find((name) => ICONS.has(name)) ?? "circle_outlined"}`;
}
