// Nearly every line of an API's YAML is a key, perhaps with a word after it, and most lines recur. This reads that
// outline in a fraction of a whole parser's time and memory, and hands every other entry to the parser.
import { isObject, type JsonObject } from "./json";

/** Reads each document of a YAML stream. */
type ParseAll = (stream: string) => unknown[];

/** Printable ASCII between quotes, with nothing escaped. */
const QUOTED = String.raw`'([ -&(-~]*)'|"([ !#-[\]-~]*)"`;
const KEY = new RegExp(String.raw`^(?:([A-Za-z_$/][!-~]*?)|${QUOTED}):(?: +|$)`);
const TEXT = new RegExp(String.raw`^(?:(?!.*(?:: | #|[: ]$))([A-Za-z/][ -~]*)|${QUOTED})$`);
const WHOLE_NUMBER = /^(0|[1-9]\d{0,14})$/;
/** What these mean depends on their case and on the schema. */
const KEYWORD = /^(null|true|false)(: |:?$)/i;
/** Not `? key`, `<<` or anything else that bears on the entries around it. */
const STANDS_ALONE = /^[\w$/'"\p{L}]/u;
const DASH = /^-(?: +|$)/;
/** The outline goes no further right, and so no deeper. */
export const OUTLINE_DEPTH = 100;
/** V8 hashes a very long string by its length alone, and such a line will not recur anyway. */
const LONGEST_KNOWN_LINE = 1000;
const [SPACE, HASH, HYPHEN] = [32, 35, 45];

/** What a line says after its indentation and its dash, as far as that is plain to see. */
interface Line {
  key?: string;
  /** The key has nothing after it. */
  opens: boolean;
  value?: string | number | boolean;
}

class BeyondOutline extends Error {}

const textIn = (match: RegExpExecArray | null) => match?.[1] ?? match?.[2] ?? match?.[3];

function scalarOf(source: string): Line["value"] {
  if (source === "true" || source === "false") return source === "true";
  if (WHOLE_NUMBER.test(source)) return Number(source);
  return KEYWORD.test(source) ? undefined : textIn(TEXT.exec(source));
}

function lineOf(source: string): Line {
  const key = KEYWORD.test(source) ? null : KEY.exec(source);
  const rest = source.slice(key?.[0].length);
  // An anchor's aliases are in other entries.
  if (rest.startsWith("&")) throw new BeyondOutline();
  return { key: textIn(key), opens: key !== null && rest === "", value: scalarOf(rest) };
}

class OutlineReader {
  private readonly known = new Map<string, Line>();
  /** Entries left to the parser. It reads them all at once, since a call costs more than a short entry. */
  private readonly deferred: { source: string; holder: object; key: string | number }[] = [];
  private cuts = 0;
  /** Of the present line: where it begins and ends, and where its unread part begins. At the end, the column is -1. */
  private start = 0;
  private end = -1;
  private column = -1;

  constructor(
    private readonly text: string,
    private readonly parseAll: ParseAll,
  ) {}

  read(): JsonObject {
    this.advance();
    if (this.column === 0 && this.unread() === "---") this.advance();
    if (this.column !== 0) throw new BeyondOutline();
    const root = this.mapping();
    const parsed = this.parseAll(this.deferred.map(({ source }) => source).join("---\n"));
    for (const [index, { holder, key }] of this.deferred.entries())
      Reflect.set(holder, key, onlyEntryOf(parsed[index])[1]);
    return root;
  }

  /** Moves to the next line that is neither blank nor a comment. */
  private advance(): void {
    const { text } = this;
    for (let start = this.end + 1; start < text.length; start = this.end + 1) {
      let first = start;
      while (text.charCodeAt(first) === SPACE) first++;
      const end = text.indexOf("\n", first);
      this.end = end < 0 ? text.length : end;
      if (first === this.end || text.charCodeAt(first) === HASH) continue;
      this.start = start;
      this.column = first - start;
      return;
    }
    this.start = text.length;
    this.column = -1;
  }

  private unread(): string {
    return this.text.slice(this.start + this.column, this.end);
  }

  private dashWidth(): number {
    const isHyphen = this.text.charCodeAt(this.start + this.column) === HYPHEN;
    return isHyphen ? (DASH.exec(this.unread())?.[0].length ?? 0) : 0;
  }

  private line(): Line {
    const source = this.unread();
    if (source.length > LONGEST_KNOWN_LINE) return lineOf(source);
    let line = this.known.get(source);
    if (!line) this.known.set(source, (line = lineOf(source)));
    return line;
  }

  /** Passes over the rest of the entry that began at `from`, in `column`, and gives it as a document of its own. */
  private cut(from: number, column: number): string {
    // With more than one such entry in a hundred characters, the parser is faster by itself.
    if (++this.cuts > 100 + this.text.length / 100) throw new BeyondOutline();
    while (this.column > column) this.advance();
    return " ".repeat(column) + this.text.slice(from, this.start);
  }

  private mapping(): JsonObject {
    const { column } = this;
    if (column >= OUTLINE_DEPTH) throw new BeyondOutline();
    const mapping: JsonObject = {};
    while (this.column === column) {
      const from = this.start + column;
      const line = this.line();
      this.advance();
      let { key } = line;
      let value: unknown;
      if (key === undefined) [key, value] = this.unusualEntry(this.cut(from, column));
      else value = line.opens ? this.below(column) : this.column <= column ? line.value : undefined;
      if (key === "__proto__" || Object.hasOwn(mapping, key)) throw new BeyondOutline();
      if (value === undefined) this.deferred.push({ source: this.cut(from, column), holder: mapping, key });
      mapping[key] = value;
    }
    if (this.column > column) throw new BeyondOutline();
    return mapping;
  }

  private unusualEntry(source: string): [string, unknown] {
    const [parsed] = STANDS_ALONE.test(source.replace(/^ +/, "")) ? this.parseAll(source) : [];
    return onlyEntryOf(isObject(parsed) ? parsed : undefined);
  }

  /** The sequence or mapping under a key in `column`, if one begins here. */
  private below(column: number): unknown {
    if (this.column >= column && this.dashWidth() > 0) return this.sequence();
    return this.column > column && this.line().key !== undefined ? this.mapping() : undefined;
  }

  private sequence(): unknown[] {
    const { column } = this;
    const items: unknown[] = [];
    for (let width; this.column === column && (width = this.dashWidth()) > 0;) {
      const from = this.start + column;
      this.column += width;
      const { key, value } = this.line();
      if (key === undefined) {
        this.advance();
        if (value === undefined || this.column > column)
          this.deferred.push({ source: this.cut(from, column), holder: items, key: items.length });
      }
      items.push(key === undefined ? value : this.mapping());
    }
    if (this.column > column) throw new BeyondOutline();
    return items;
  }
}

function onlyEntryOf(parsed: unknown): [string, unknown] {
  const [entry, ...more] = typeof parsed === "object" && parsed ? Object.entries(parsed) : [];
  if (!entry || more.length > 0) throw new BeyondOutline();
  return entry;
}

/** What the parser would make of a mapping. Undefined for a fault or an alias, which only the whole text explains. */
export function readByOutline(text: string, parseAll: ParseAll): JsonObject | undefined {
  try {
    return text.includes("\r") || text.includes("\0") ? undefined : new OutlineReader(text, parseAll).read();
  } catch {
    return undefined;
  }
}
