import { splitCssList } from "../css-text";
import { type Mode, type Token, type TokenFile, modeNamed } from "./token";

// A comment, a string, an unquoted url(), a delimiter, or a run of anything else.
const PIECE = /\/\*[^]*?(?:\*\/|$)|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|url\([^)"'\n]*\)|[{};]|[^{};"'/u]+|[^]/g;
const DECLARATION = /^(--[^\s:]+|\$[\w-]+)\s*:([^]*)$/;
const PAGE_RULE = /^@(?:theme|layer|supports|(?:custom-)?variant)\b|^@media.*prefers-color-scheme/i;
const PAGE_SELECTOR =
  /^(?::root|:host|html|body|\*|&|\[[\w-]*(?:theme|mode|scheme)|\.(?:[\w-]*theme|(?:light|dark)(?:-mode)?(?![\w-])))\S*$/i;
/** With fewer variables than this on the page itself, a sheet may be keeping its theme in a wrapper's class. */
const FEWEST_FOR_A_THEME = 5;

function coversPage(block: string): boolean {
  const selectors = splitCssList(block.replace(/:(?:where|is)\(([^()]*)\)/g, "$1"), ",");
  return PAGE_RULE.test(block) || selectors.some((selector) => PAGE_SELECTOR.test(selector));
}

function modeOf(blocks: string[]): Mode | undefined {
  const named = (selector: string) => modeNamed(selector.replace(/:not\([^)]*\)/g, ""));
  return blocks.map(named).findLast((mode) => mode !== undefined);
}

/** The custom properties and Sass variables of a style sheet. */
export function readCssTokens({ name: file, content }: TokenFile): Token[] {
  const [pageWide, scoped]: [Token[], Token[]] = [[], []];
  const blocks: string[] = [];
  let text = "";
  const endStatement = () => {
    const [, name, written] = DECLARATION.exec(text.replace(/^(?:\s*\/\/.*\n)+/, "").trim()) ?? [];
    if (!name || !written?.trim()) return;
    const value = written.replace(/!(?:important|default)\s*$/, "").trim();
    const token = { file, path: [name], value, type: "", mode: modeOf(blocks) ?? modeNamed(file) };
    (blocks.every(coversPage) ? pageWide : scoped).push(token);
  };
  for (const [piece] of content.matchAll(PIECE)) {
    if (piece === "{") blocks.push(text.trim());
    else if (piece === ";" || piece === "}") endStatement();
    if (piece === "}") blocks.pop();
    if (/^[{};]$/.test(piece)) text = "";
    else if (!piece.startsWith("/*")) text += piece;
  }
  endStatement();
  if (pageWide.length >= FEWEST_FOR_A_THEME) return pageWide;
  const known = new Set(pageWide.map((token) => token.path[0]));
  return [...scoped.filter((token) => !known.has(token.path[0])), ...pageWide];
}
