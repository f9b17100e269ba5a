import { Parser } from "htmlparser2";
import { unquoteCss } from "./css-text";

// Drawing elements only: nothing that runs, animates, navigates or embeds a document.
const ELEMENTS = `svg g defs symbol use title desc style switch path rect circle ellipse line polyline polygon text tspan
  textPath image clipPath mask pattern marker linearGradient radialGradient stop filter feBlend feColorMatrix
  feComponentTransfer feComposite feDropShadow feFlood feFuncA feFuncB feFuncG feFuncR feGaussianBlur feMerge
  feMergeNode feMorphology feOffset feTurbulence feDisplacementMap`;
// HTML parsers lower-case these, and SVG ignores them unless they are spelled right.
const MIXED_CASE_ATTRIBUTES = `viewBox preserveAspectRatio gradientUnits gradientTransform spreadMethod clipPathUnits
  maskUnits maskContentUnits patternUnits patternContentUnits patternTransform filterUnits stdDeviation`;

const byLowerCase = (names: string) => new Map(names.split(/\s+/).map((name) => [name.toLowerCase(), name]));
const ELEMENT_NAMES = byLowerCase(ELEMENTS).set("a", "g");
const ATTRIBUTE_NAMES = byLowerCase(MIXED_CASE_ATTRIBUTES).set("xlink:href", "href");
const TEXT_ELEMENTS = new Set(["title", "desc", "text", "tspan", "textPath"]);
const EMBEDDED_IMAGE = /^data:image\/(?:png|jpe?g|gif|webp);base64,[a-z0-9+/=\s]+$/i;

function escapeXml(text: string): string {
  return text.replace(/[^\P{Cc}\t\n\r]/gu, "").replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function reachesOutside(css: string): boolean {
  return /url\((?!\s*["']?#)|@import|image-set\(|src\(|expression\(|javascript:/i.test(unquoteCss(css));
}

/** Drops each declaration or rule that would fetch something, and keeps the others. */
function safeCss(css: string): string {
  const kept = css.replace(/[^;{}]+;?/g, (declaration) => (reachesOutside(declaration) ? "" : declaration));
  return reachesOutside(kept) ? "" : kept;
}

function safeValue(element: string, name: string, value: string): string | undefined {
  if (!/^[a-z][a-z0-9-]*$/i.test(name) || /^(?:on|xmlns$|src$)/i.test(name)) return undefined;
  if (name.toLowerCase() === "href") {
    return value.startsWith("#") || (element === "image" && EMBEDDED_IMAGE.test(value)) ? value : undefined;
  }
  if (name === "style") return safeCss(value);
  return reachesOutside(value) ? undefined : value;
}

function openingTag(element: string, attributes: Record<string, string>, isRoot: boolean): string {
  const kept = new Map(isRoot ? [["xmlns", "http://www.w3.org/2000/svg"]] : []);
  for (const [written, value] of Object.entries(attributes)) {
    const name = ATTRIBUTE_NAMES.get(written.toLowerCase()) ?? written;
    const safe = safeValue(element, name, value);
    if (safe !== undefined) kept.set(name, safe);
  }
  return `<${element}${[...kept].map(([name, value]) => ` ${name}="${escapeXml(value)}"`).join("")}>`;
}

/**
 * Writes an SVG image again from a list of allowed elements, as a standalone file with no scripts, entities
 * or outside references. Undefined if the text holds no `<svg>`.
 */
export function sanitizeSvg(source: string): string | undefined {
  let output = "";
  let css = "";
  let finished = false;
  /** The open elements from the root `<svg>` down; undefined stands for one that is being dropped. */
  const open: (string | undefined)[] = [];
  const parser = new Parser(
    {
      onopentag(tag, attributes) {
        const element = ELEMENT_NAMES.get(tag.toLowerCase().replace(/^svg:/, ""));
        if (finished || (open.length === 0 && element !== "svg")) return;
        const parent = open.length === 0 ? "document" : open.at(-1);
        const kept = parent && !["style", "title", "desc"].includes(parent) ? element : undefined;
        if (kept) output += openingTag(kept, attributes, open.length === 0);
        open.push(kept);
      },
      ontext(text) {
        const element = open.at(-1);
        if (element === "style") css += text;
        else if (element && TEXT_ELEMENTS.has(element)) output += escapeXml(text.replaceAll("&nbsp;", "\u00a0"));
      },
      onclosetag() {
        if (open.length === 0) return;
        const element = open.pop();
        if (element === "style") [output, css] = [output + escapeXml(safeCss(css)), ""];
        if (element) output += `</${element}>`;
        finished = open.length === 0;
      },
    },
    { xmlMode: true },
  );
  parser.end(source);
  return output || undefined;
}
