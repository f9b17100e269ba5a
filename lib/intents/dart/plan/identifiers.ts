import { camelCase, pascalCase, wordsOf } from "../../names";

export const wordSet = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/));

// Keywords, then the names that would hide a type, an annotation or a member of every object.
const RESERVED = wordSet(`
  assert await break case catch class const continue default do else enum extends false final finally for if in is new
  null rethrow return super switch this throw true try var void while with yield
  abstract as covariant deferred export extension external factory get implements import interface late library mixin
  operator part required set static typedef
  bool double dynamic int num override hashCode noSuchMethod runtimeType toString
`);

/** Dart's identifiers are ASCII: accents are dropped, and so are the letters of other scripts. */
function toAscii(name: string): string {
  return wordsOf(name.normalize("NFKD").replace(/\p{M}/gu, ""))
    .join(" ")
    .replaceAll("ß", "ss")
    .replace(/[^a-z\d ]/g, "");
}

export function memberName(written: string, fallback = "value"): string {
  const name = /^[a-z][A-Za-z\d]*$/.test(written) ? written : camelCase(toAscii(written));
  return /^[a-z]/.test(name) ? name : fallback + name;
}

export function typeName(written: string, fallback = "Type"): string {
  const name = /^[A-Z][A-Za-z\d]*$/.test(written) ? written : pascalCase(toAscii(written));
  return /^[A-Z]/.test(name) ? name : fallback + name;
}

/** A name as words: `openFolder` is "Open folder". */
export const labelOf = (name: string) =>
  wordsOf(name)
    .join(" ")
    .replace(/^./u, (letter) => letter.toUpperCase()) || name;

/** The names of one class, parameter list or file, in which no two may be the same. */
export class Scope {
  readonly #reserved: ReadonlySet<string>;
  readonly #taken = new Set<string>();

  constructor(reserved: Iterable<string> = []) {
    this.#reserved = new Set(reserved);
  }

  /** The name itself, or with `suffix` if it is reserved, and with a number if it is taken. */
  claim(wanted: string, suffix = "Value"): string {
    const base = RESERVED.has(wanted) || this.#reserved.has(wanted) ? wanted + suffix : wanted;
    let name = base;
    for (let count = 2; this.#taken.has(name) || this.#reserved.has(name); count++) name = base + count;
    this.#taken.add(name);
    return name;
  }
}
