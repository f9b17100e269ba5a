import type { Code } from "../code/print";
import { call, isIdentifier, quote } from "../code/syntax";
import { resolveType } from "../model/resolve";
import type { Operation, Resource, ValuePath, ValueType } from "../model/schema";
import type { SourceFile } from "./source-file";

const UNKNOWN: ValueType = { kind: "unknown" };

/** An expression, and the type that the compiler will give it. */
export interface Typed {
  code: string;
  type: ValueType;
  /** It may be null or undefined. */
  maybe?: boolean;
}

/** The `data` of an operation's response. */
export function dataOf({ result }: Operation): Typed {
  return { code: "data", type: result?.encoding === "json" ? result.type : UNKNOWN };
}

function step(type: ValueType, key: string): ValueType | undefined {
  if (type.kind === "object") return type.fields.find((field) => field.name === key)?.type;
  if (type.kind === "array") return /^\d+$/.test(key) ? type.items : undefined;
  return type.kind === "map" && key !== "*" ? type.values : undefined;
}

/** Reads `path` with properties as far as the types vouch for them, and from there on with `pick`. */
export function access(file: SourceFile, root: Typed, path: ValuePath): Typed {
  let at = root;
  for (const [index, key] of path.entries()) {
    const holder = resolveType(file.app.types, at.type);
    const type = step(holder, key);
    if (!type) {
      return { code: `${file.use("pick")}(${[at.code, ...path.slice(index).map(quote)].join(", ")})`, type: UNKNOWN };
    }
    const subscript = `${at.maybe ? "?." : ""}[${holder.kind === "array" ? Number(key) : quote(key)}]`;
    at = { code: at.code + (isIdentifier(key) ? `${at.maybe ? "?" : ""}.${key}` : subscript), type, maybe: true };
  }
  return at;
}

/** What names a record, if anything does. */
export function titleOf(file: SourceFile, record: Typed, { titlePath, firstNamePath }: Resource): Code | undefined {
  const title = titlePath && access(file, record, titlePath).code;
  return title && firstNamePath ? call(file.use("fullName"), access(file, record, firstNamePath).code, title) : title;
}

/** The records at `path`, as a list expression and the type of one. */
export function rowsAt(
  file: SourceFile,
  root: Typed,
  path: ValuePath,
  inItem: ValuePath = [],
): { code: string; row: ValueType } {
  const found = access(file, root, path);
  const list = resolveType(file.app.types, found.type);
  const rows = list.kind === "array" ? found : { code: `${file.use("rowsIn")}(${found.code})`, maybe: true };
  const item = access(file, { code: "item", type: list.kind === "array" ? list.items : UNKNOWN }, inItem);
  const code = inItem.length > 0 ? `${rows.code}${rows.maybe ? "?" : ""}.map((item) => ${item.code})` : rows.code;
  return { code, row: item.type };
}

export function withPrefix(file: SourceFile, prefix: string | undefined, value: string): Code {
  return prefix ? call(file.use("prefixed"), quote(prefix), value) : value;
}
