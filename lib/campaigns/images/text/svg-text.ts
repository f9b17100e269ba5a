import { parseColor, splitCssList } from "@/lib/brand/core";
import type { BrandFontFile } from "@/lib/brand/schemas";
import { decodeText } from "@/lib/platform/text";
import { EM } from "./font-file";
import { glyphsSvg } from "./block";
import { setParagraph } from "./paragraph";

type Style = Record<string, string>;

/** Some of a `<text>` element's characters, and the place in the output that their outlines will take. */
interface Span {
  text: string;
  style: Style;
  slot: number;
}

/** Spans that run on from one position. */
interface Chunk {
  x: number;
  y: number;
  spans: Span[];
}

const INHERITED = ["font-family", "font-size", "font-weight", "text-anchor", "dominant-baseline"];
const TEXT_TAGS = new Set(["text", "tspan", "textPath"]);
const DEFAULT_SIZE = 16;
const MAX_CHARACTERS = 2000;
/** From the middle of a capital to its baseline, in sizes. */
const HALF_CAPITAL = 0.35;

function declarations(css = ""): Style {
  const style = Object.fromEntries(css.split(";").map((each) => each.split(":").map((part) => part.trim())));
  const [, before = "", size, family] = /^(.*?)([\d.]+(?:px|pt))(?:\/\S+)? (.+)$/.exec(style.font ?? "") ?? [];
  return size ? { "font-size": size, "font-family": family, "font-weight": before, ...style } : style;
}

/** Understands the one-class and one-tag rules that drawing programs write. */
function styleOf(tag: string, attributes: Style, sheet: string, parent: Style): Style {
  const selectors = new Set([tag, ...(attributes.class?.split(/\s+/) ?? []).map((name) => `.${name}`)]);
  const rules = sheet.split("}").map((rule) => rule.split("{"));
  const matching = rules.filter(([list = ""]) => list.split(",").some((selector) => selectors.has(selector.trim())));
  const own: Style = Object.assign(
    {},
    attributes,
    ...matching.map(([, css]) => declarations(css)),
    declarations(attributes.style),
  );
  return {
    ...Object.fromEntries(INHERITED.map((name) => [name, own[name] ?? parent[name] ?? ""])),
    fill: own.fill ?? "",
  };
}

function lengthOf(value: string | undefined, whole: number): number {
  const number = Number.parseFloat(value ?? "");
  if (/%|em/.test(value ?? "")) return number * (value?.includes("%") ? whole / 100 : whole);
  return value?.endsWith("pt") ? (number * 4) / 3 : number;
}

async function outlineChunk(
  { x, y, spans }: Chunk,
  rightEdge: number,
  files: BrandFontFile[],
  output: string[],
): Promise<void> {
  let pen = 0;
  const placed = [];
  for (const { text, style, slot } of spans) {
    const [family = "sans-serif"] = splitCssList(style["font-family"] ?? "", ",").map((name) =>
      name.replace(/["']/g, ""),
    );
    const weight = Math.round((Number.parseInt(style["font-weight"]?.replace("bold", "700") ?? "") || 400) / 100) * 100;
    const paragraph = await setParagraph(text, { family, weight: Math.min(900, weight), files, context: text });
    const size = lengthOf(style["font-size"], DEFAULT_SIZE) || DEFAULT_SIZE;
    const line = paragraph.line(0, paragraph.text.length);
    if (pen > 0 && /^\s/.test(text)) pen += size / 4;
    const drop = /middle|central/.test(style["dominant-baseline"] ?? "") ? size * HALF_CAPITAL : 0;
    placed.push({ line, size, slot, start: pen, drop, fill: parseColor(style.fill ?? "") });
    pen += (line.advance * size) / EM + (/\S\s+$/.test(text) ? size / 4 : 0);
  }
  const anchor = spans[0]?.style["text-anchor"];
  const before = anchor === "end" ? 1 : anchor === "middle" ? 0.5 : 0;
  // A stand-in font may run a little wider than the original, and the picture's edge would cut it.
  const room = (rightEdge - x) / (pen * (1 - before));
  const scale = room > 0.75 && room < 1 ? room : 1;
  const left = x - pen * before * scale;
  for (const { line, size, slot, start, drop, fill } of placed) {
    output[slot] = glyphsSvg(line, size * scale, left + start * scale, y + drop, fill ?? "inherit");
  }
}

/**
 * Turns an SVG file's text into outlines in the brand's fonts or the fallbacks. Left as text, it would be drawn in
 * whatever fonts the machine has, or as boxes. Any other file is returned as it is.
 */
export async function outlineSvgText(bytes: Uint8Array, files: BrandFontFile[] = []): Promise<Uint8Array> {
  const head = Buffer.from(bytes.subarray(0, 64)).toString("latin1");
  if (!/^\W*</.test(head)) return bytes;
  const source = decodeText(bytes);
  if (!source.includes("<text")) return Buffer.from(source.trimStart());
  const { Parser } = await import("htmlparser2");
  const sheet = Array.from(source.matchAll(/<style[^>]*>(?:\s*<!\[CDATA\[)?([^<]*)/g), ([, css]) => css).join("");
  const [output, chunks, open]: [string[], Chunk[], { style: Style; inText: boolean }[]] = [[], [], []];
  let [copied, characters] = [0, 0];
  let viewport: number[] | undefined;

  /** Copies the source up to the parser's place, and puts `replacement` there. */
  function replaceToken(replacement: string): number {
    output.push(source.slice(copied, parser.startIndex));
    copied = parser.endIndex + 1;
    return output.push(replacement) - 1;
  }
  const token = () => source.slice(parser.startIndex, parser.endIndex + 1);
  const parser = new Parser(
    {
      onopentag(tag, attributes) {
        const { x, y, dy, viewBox, width, height } = attributes;
        viewport ??= (
          viewBox
            ?.trim()
            .split(/[\s,]+/)
            .slice(2) ?? [width, height]
        ).map((side) => lengthOf(side, 0));
        const style = styleOf(tag, attributes, sheet, open.at(-1)?.style ?? {});
        open.push({ style, inText: TEXT_TAGS.has(tag) });
        if (!TEXT_TAGS.has(tag)) return;
        replaceToken(token().replace(tag, "g"));
        const last = tag === "text" ? undefined : chunks.at(-1);
        if (last && x === undefined) return;
        const shift = lengthOf(dy, lengthOf(style["font-size"], DEFAULT_SIZE) || DEFAULT_SIZE) || 0;
        const baseline = y === undefined ? (last?.y ?? 0) : lengthOf(y, viewport[1] ?? 0) || 0;
        chunks.push({ x: lengthOf(x, viewport[0] ?? 0) || 0, y: baseline + shift, spans: [] });
      },
      ontext(text) {
        const { style, inText } = open.at(-1) ?? {};
        if (!style || !inText) return;
        const slot = replaceToken("");
        characters += text.length;
        if (characters <= MAX_CHARACTERS) chunks.at(-1)?.spans.push({ text, style, slot });
      },
      onclosetag(_tag, isImplied) {
        if (open.pop()?.inText && !isImplied) replaceToken("</g>");
      },
    },
    { xmlMode: true },
  );
  parser.end(source);
  for (const chunk of chunks) await outlineChunk(chunk, viewport?.[0] ?? Infinity, files, output);
  return Buffer.from((output.join("") + source.slice(copied)).trimStart());
}
