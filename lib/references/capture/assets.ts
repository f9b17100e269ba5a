import { sanitizeSvg } from "@/lib/brand/core";
import type { BrandFontFile } from "@/lib/brand/schemas";
import { decodeText } from "@/lib/platform/text";
import { fontFormatOf, parseFontFaces } from "../page/font-faces";
import { spriteUrlOf, standaloneSvg } from "../page/inline-svg";
import { backgroundImageOf } from "../page/logo";
import type { PageNode, RenderedPage } from "../page/tree";
import { familyName } from "../reading/design-values";
import { inlineFontRules } from "./in-page";
import type { Traffic, Visit } from "./visit";

export interface Logo {
  mediaType: string;
  bytes: Uint8Array;
  /** Where the page has it, or a `data:` URL for one drawn inline. */
  url: string;
}

const MAX_ASSET_BYTES = 5 * 1024 * 1024;
const MAX_FONT_FILES = 16;

/** A file that the page has loaded already, so reading it sends no further request. */
async function loadedFile(
  url: string,
  traffic: Traffic,
): Promise<{ mediaType: string; bytes: Uint8Array } | undefined> {
  try {
    if (url.startsWith("data:")) {
      const blob = await (await fetch(url)).blob();
      return { mediaType: blob.type.split(";")[0] ?? "", bytes: new Uint8Array(await blob.arrayBuffer()) };
    }
    // An earlier document may have loaded it too, and its copy is gone.
    const response = traffic.loaded.findLast((candidate) => {
      let request: ReturnType<typeof candidate.request> | null = candidate.request();
      while (request && request.url() !== url) request = request.redirectedFrom();
      return request;
    });
    const bytes = await response?.body();
    const mediaType = response?.headers()["content-type"]?.split(";")[0]?.trim() ?? "";
    return bytes && bytes.length <= MAX_ASSET_BYTES ? { mediaType, bytes } : undefined;
  } catch {
    // Chromium evicts bodies when its buffer fills, and a data URL can be malformed.
    return undefined;
  }
}

function svgLogo(markup: string | undefined, url?: string): Logo | undefined {
  if (!markup) return undefined;
  const bytes = Buffer.from(markup);
  return { mediaType: "image/svg+xml", bytes, url: url ?? `data:image/svg+xml;base64,${bytes.toString("base64")}` };
}

async function readDrawing(svg: PageNode, page: RenderedPage, traffic: Traffic): Promise<string | undefined> {
  const spriteUrl = spriteUrlOf(svg, page);
  if (!spriteUrl) return standaloneSvg(svg, page);
  const file = await loadedFile(spriteUrl, traffic);
  const sprite = file && sanitizeSvg(decodeText(file.bytes));
  return sprite && standaloneSvg(svg, page, sprite);
}

export async function readLogo(picture: PageNode, page: RenderedPage, traffic: Traffic): Promise<Logo | undefined> {
  if (picture.tag === "svg") return svgLogo(await readDrawing(picture, page, traffic));
  const url = picture.imageUrl ?? backgroundImageOf(picture);
  const file = url && (await loadedFile(url.startsWith("data:") ? url : url.replace(/#.*/, ""), traffic));
  if (!file) return undefined;
  if (!file.mediaType.includes("svg")) return { ...file, url };
  return svgLogo(sanitizeSvg(decodeText(file.bytes)), url.startsWith("data:") ? undefined : url);
}

/** The files of these families that the page served. */
export async function readFontFiles({ page, traffic }: Visit, families: string[]): Promise<BrandFontFile[]> {
  const sheets = traffic.loaded.filter((response) => response.request().resourceType() === "stylesheet");
  const faces = await Promise.all([
    page.evaluate(inlineFontRules).then((css) => parseFontFaces(css, page.url())),
    ...sheets.map(async (sheet) => parseFontFaces(await sheet.text().catch(() => ""), sheet.url())),
  ]);
  const files: BrandFontFile[] = [];
  for (const { urls, ...face } of faces.flat()) {
    const family = families.find((name) => name.toLowerCase() === face.family.toLowerCase());
    if (!family || files.length === MAX_FONT_FILES) continue;
    const bytes = (await Promise.all(urls.map((url) => loadedFile(url, traffic)))).find(Boolean)?.bytes;
    const format = bytes && fontFormatOf(bytes);
    if (format) files.push({ ...face, family: familyName(family), format, bytes });
  }
  return files;
}
