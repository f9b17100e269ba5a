import { detectLanguage } from "./language";
import { fold } from "./patterns";

export interface Span {
  start: number;
  end: number;
}

export interface Match extends Span {
  text: string;
  groups: Record<string, string | undefined>;
}

// Readers look no further than this from a match, which keeps reading linear in the brief's length.
const WINDOW = 90;
const SENTENCE_BREAK = /(?<!\b(?:approx|ca|max|min|rs|incl|vs|st|u\.s|e\.g))[.!?;](?: |$)|[\n。|]/g;
const CLAUSE_BREAK = new RegExp(`${SENTENCE_BREAK.source}|,(?!\\d)| - |\\b(?:but|aber|sondern|pero|sino|mais) `, "g");

type Reach = "clause" | "sentence";
const BREAKS = { clause: CLAUSE_BREAK, sentence: SENTENCE_BREAK };

/** A brief under reading. A reader claims the words that it has used, and later readers pass over them. */
export class BriefText {
  readonly original: string;
  /** Lower case, without accents, and with hidden parts blanked. */
  folded: string;
  /** False where the writer used capitals throughout or not at all, so that they say nothing about names. */
  readonly hasCase: boolean;
  readonly language: string;
  private readonly claimed: Uint8Array;

  /** `usualLanguage` serves where the text is too short to tell. */
  constructor(input: string, usualLanguage = "en") {
    this.original = input
      .toWellFormed()
      .normalize("NFC")
      .replace(/\r\n?/g, "\n")
      .replace(/[\u200b\ufeff]|\*\*|__/g, "")
      .replace(/(?:[^\S\n]|(?!\n)\p{Cc})+/gu, " ");
    this.folded = fold(this.original);
    this.language = detectLanguage(this.original) ?? usualLanguage;
    this.claimed = new Uint8Array(this.original.length);
    const capitals = this.original.replace(/\P{Lu}+/gu, "").length;
    const small = this.original.replace(/\P{Ll}+/gu, "").length;
    this.hasCase = capitals > 0 && small * 4 > capitals;
  }

  /** The matches of a global pattern that no reader has claimed. */
  find(pattern: RegExp): Match[] {
    const matches = Array.from(this.folded.matchAll(pattern), (match) => {
      return { start: match.index, end: match.index + match[0].length, text: match[0], groups: match.groups ?? {} };
    });
    return matches.filter((match) => this.isFree(match));
  }

  isFree({ start, end }: Span): boolean {
    return !this.claimed.subarray(start, end).includes(1);
  }

  claim({ start, end }: Span): void {
    this.claimed.fill(1, start, end);
  }

  /** Blanks the matches, so that they are not even context for what is near them. */
  hide(pattern: RegExp): void {
    this.folded = this.folded.replace(pattern, (text) => "\n".repeat(text.length));
  }

  quote({ start, end }: Span): string {
    return this.original.slice(start, end).toWellFormed().trim();
  }

  between(first: Span, second: Span): string {
    return second.start - first.end > WINDOW ? "\n" : this.folded.slice(first.end, second.start);
  }

  /** The folded text from the start of the clause or sentence up to the span. */
  before({ start }: Span, reach: Reach = "clause"): string {
    const window = this.folded.slice(Math.max(0, start - WINDOW), start);
    let from = 0;
    for (const found of window.matchAll(BREAKS[reach])) from = found.index + found[0].length;
    return window.slice(from);
  }

  /** The folded text from the span to the end of the clause or sentence. */
  after({ end }: Span, reach: Reach = "clause"): string {
    const window = this.folded.slice(end, end + WINDOW);
    const to = window.search(BREAKS[reach]);
    return to < 0 ? window : window.slice(0, to);
  }

  /** The line above, where it is a heading such as "Budget:" and the span's own line has no label. */
  heading({ start }: Span): string {
    const window = this.folded.slice(Math.max(0, start - WINDOW), start);
    return /([^\n:]{1,30}[:?]) ?\n[^:]*$/.exec(window)?.[1] ?? "";
  }

  isCapitalised({ start }: Span): boolean {
    return /\p{Lu}/u.test(this.original.charAt(start));
  }
}

export const unique = <T>(values: T[]): T[] => [...new Set(values)];
