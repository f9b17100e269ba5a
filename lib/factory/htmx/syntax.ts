// Expressions, which Python and Jinja write alike. All outside text reaches generated code through `text` or `comment`.
import { type Code, group, print } from "../code/print";
import { quote } from "../code/syntax";
import type { Scalar, ValuePath } from "../model/schema";

/** Keyword arguments. Those that are undefined or false are left out. */
export type Keywords = Record<string, Code | boolean | undefined>;

export const text = (value: string): string => quote(value.toWellFormed());

export function scalar(value: Scalar): string;
export function scalar(value: Scalar | undefined): string | undefined;
export function scalar(value: Scalar | undefined): string | undefined {
  if (typeof value === "boolean") return value ? "True" : "False";
  if (typeof value === "number") return Number.isFinite(value) ? String(value).replace("e+", "e") : "None";
  return value === undefined ? undefined : text(value);
}

function bracketed(open: string, items: Code[], close: string, expand = false): Code {
  if (items.length === 0) return open + close;
  return group(items, expand ? undefined : [open, ", ", close], [open, ",", close, ","]);
}

export const list = (items: Code[], expand = false): Code => bracketed("[", items, "]", expand);
export const pair = (first: Code, second: Code): Code => bracketed("(", [first, second], ")");

export function dict(entries: (readonly [key: string, value: Code])[]): Code {
  return bracketed(
    "{",
    entries.map(([key, value]) => [`${text(key)}: `, value]),
    "}",
  );
}

export function call(callee: string, args: Code[] = [], keywords: Keywords = {}, yes = "True"): Code {
  const items = [...args];
  for (const name in keywords) {
    const value = keywords[name];
    if (value !== undefined && value !== false) items.push(value === true ? `${name}=${yes}` : [`${name}=`, value]);
  }
  return bracketed(`${callee}(`, items, ")");
}

/** Plain values by their names in TypeScript, as keyword arguments. */
export function keywordsOf(values: Record<string, Scalar | undefined>): Keywords {
  const keywords: Keywords = {};
  for (const name in values) {
    const value = values[name];
    if (value === undefined || value === false) continue;
    keywords[name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`)] = scalar(value);
  }
  return keywords;
}

/** A `Path` of the kit: dotted where the keys allow it. */
export function pathOf(path: ValuePath): Code {
  return path.every((key) => key !== "" && !key.includes(".")) ? text(path.join(".")) : list(path.map(text));
}

/** The same, or undefined for the value itself. */
export const pathIfAny = (path: ValuePath | undefined): Code | undefined => (path?.length ? pathOf(path) : undefined);

/** A Python comment. Its capital keeps tools from reading it as an order, such as `type:` or `fmt:`. */
export function comment(words: string): string {
  const line = words.toWellFormed().replace(/[\s\p{Cc}\p{Cf}#]+/gu, " ");
  return `# ${line.trim().replace(/^[a-z]/, (letter) => letter.toUpperCase())}`.trimEnd();
}

/** Laid out as Ruff would. */
export const python = (code: Code): string => print(code, "    ");

/** A Python function with these statements. */
export function define(name: string, parameters: string[], returns: string, statements: Code[]): Code {
  return [call(`def ${name}`, parameters), ` -> ${returns}`, suite(statements)];
}

export const suite = (statements: Code[]): Code => group(statements, undefined, [":", "", "", ""]);
