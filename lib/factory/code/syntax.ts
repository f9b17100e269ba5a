import { type Code, group } from "./print";

const PLAIN_TEXT = /^[ !#-;=?-[\]-~]*$/;
// Characters that end a line or that editors hide, such as those that reverse the direction of text.
const HIDDEN = /[\u007f-\u009f\u200b\u200e\u200f\u2028-\u202e\u2066-\u2069\ufeff]/g;

/** A string literal. All outside text reaches generated code through this function or through `comment`. */
export function quote(text: string): string {
  if (PLAIN_TEXT.test(text)) return `"${text}"`;
  const json = JSON.stringify(text)
    .replace(HIDDEN, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`)
    .replace(/<(?=\/script|!--)/gi, "\\u003c");
  if (text.split('"').length <= text.split("'").length) return json;
  return `'${json.slice(1, -1).replace(/\\.|'/g, (match) => (match === '\\"' ? '"' : match === "'" ? "\\'" : match))}'`;
}

/** A one-line documentation comment. `@` is defused because compilers and bundlers obey tags in comments. */
export function comment(text: string): string {
  const safe = text
    .replace(HIDDEN, " ")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .replace(/[*<](?=\/)/g, "$&\\");
  return `/** ${safe.replace(/(?<!\w)@|@(?=jsx|ts-|__)|#(?=__| ?source)/g, "$&\\").trim()} */`;
}

export function isIdentifier(name: string): boolean {
  return /^[A-Za-z_$][\w$]*$/.test(name);
}

export function propertyKey(name: string): string {
  return isIdentifier(name) ? name : quote(name);
}

export type Entries = (readonly [name: string, value: Code | undefined])[];

function entry(name: string, value: Code): Code {
  // Written plainly, this key would set the object's prototype.
  if (name === "__proto__") return ['["__proto__"]: ', value];
  if (value === name && isIdentifier(name)) return name;
  const key = propertyKey(name);
  const isLongText = typeof value === "string" && key.length > 4 && /^["']/.test(value);
  return isLongText ? [key, group([value], [": ", "", ""], [":", "", "", ""])] : [key, ": ", value];
}

/** An object literal, without the entries that are undefined. */
export function object(entries: Entries | Record<string, Code | undefined>, { expand = false } = {}): Code {
  const items: Code[] = [];
  for (const [name, value] of Array.isArray(entries) ? entries : Object.entries(entries)) {
    if (value !== undefined) items.push(entry(name, value));
  }
  return items.length === 0 ? "{}" : group(items, expand ? undefined : ["{ ", ", ", " }"], ["{", ",", "}", ","]);
}

function isWideObject(code: Code): boolean {
  return typeof code === "object" && !Array.isArray(code) && code.broken[0] === "{" && code.items.length > 1;
}

export function array(items: Code[]): Code {
  if (items.length === 0) return "[]";
  const expand = items.length > 1 && items.every(isWideObject);
  return group(items, expand ? undefined : ["[", ", ", "]"], ["[", ",", "]", ","]);
}

/** Plain data as source. */
export function literal(value: unknown): Code {
  if (typeof value === "string") return quote(value);
  if (Array.isArray(value)) return array(value.map(literal));
  if (typeof value !== "object" || value === null) return String(value);
  return object(Object.entries(value).map(([name, item]) => [name, item === undefined ? undefined : literal(item)]));
}

/** A call. An object that is the last argument opens on the call's own line. */
export function call(callee: Code, ...args: Code[]): Code {
  const last = args.at(-1);
  if (last === undefined) return [callee, "()"];
  if (typeof last === "object" && !Array.isArray(last) && last.broken[0] === "{") {
    return [callee, "(", args.slice(0, -1).map((arg) => [arg, ", "]), last, ")"];
  }
  return [callee, group(args, ["(", ", ", ")"], ["(", ",", ")", ","])];
}

export function arrow(parameter: string, body: Code): Code {
  return [`(${parameter}) =>`, group([body], [" ", "", ""], ["", "", "", ""])];
}

/** Statements in braces. An empty string is a blank line. */
export function block(statements: Code[]): Code {
  return group(statements, undefined, ["{", "", "}", ""]);
}

/** Whether text can stand between the quotes of a JSX attribute, which has entities but no escapes. */
export function isAttributeText(text: string): boolean {
  return !/["&<\p{Cc}\p{Cs}]/u.test(text) && text.search(HIDDEN) === -1;
}
