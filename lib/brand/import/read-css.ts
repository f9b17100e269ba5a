import { type Mode, type Token, type TokenFile, modeNamed } from "./token";

// A comment, a string, an unquoted url(), a delimiter, or a run of anything else.
const PIECE = /\/\*[^]*?(?:\*\/|$)|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|url\([^)"'\n]*\)|[{};]|[^{};"'/u]+|[^]/g;
const DECLARATION = /^(--[^\s:]+|\$[\w-]+)\s*:([^]*)$/;
const WHOLE_PAGE =
  /:root|:host|\bhtml\b|\bbody\b|^\*|@theme|@layer|@supports|@(?:custom-)?variant|theme|scheme|light|dark/i;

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
    (blocks.every((block) => WHOLE_PAGE.test(block)) ? pageWide : scoped).push(token);
  };
  for (const [piece] of content.matchAll(PIECE)) {
    if (piece === "{") blocks.push(text.trim());
    else if (piece === ";" || piece === "}") endStatement();
    if (piece === "}") blocks.pop();
    if (/^[{};]$/.test(piece)) text = "";
    else if (!piece.startsWith("/*")) text += piece;
  }
  endStatement();
  // What one component or one breakpoint sets counts only where the page as a whole says nothing.
  const known = new Set(pageWide.map((token) => token.path[0]));
  return [...scoped.filter((token) => !known.has(token.path[0])), ...pageWide];
}
