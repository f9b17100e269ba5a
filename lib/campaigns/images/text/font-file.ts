import { inflateSync } from "node:zlib";

/** Outlines and measures are in thousandths of the type size, with y pointing up. */
export const EM = 1000;

export interface Glyph {
  path: string;
  x: number;
  y: number;
  /** The box that the outline covers, from the start of the run's baseline. */
  ink: { left: number; right: number; top: number; bottom: number };
}

export interface OpenFont {
  covers(character: string): boolean;
  /** Shapes text of one script and direction. Glyphs come in visual order; spaces have none. */
  shape(text: string, rightToLeft: boolean): { glyphs: Glyph[]; advance: number };
}

const MAX_FONT_BYTES = 64 * 1024 * 1024;
const [WOFF_HEADER, WOFF_ENTRY, SFNT_HEADER, SFNT_ENTRY] = [44, 20, 12, 16];

/** A WOFF file is an OpenType file with each table deflated. */
function unpackWoff(woff: Buffer): Buffer {
  const count = woff.readUInt16BE(12);
  const directory = Buffer.alloc(SFNT_HEADER + count * SFNT_ENTRY);
  woff.copy(directory, 0, 4, 8);
  directory.writeUInt16BE(count, 4);
  const parts = [directory];
  let offset = directory.length;
  for (let index = 0; index < count; index++) {
    const [from, to] = [WOFF_HEADER + index * WOFF_ENTRY, SFNT_HEADER + index * SFNT_ENTRY];
    const start = woff.readUInt32BE(from + 4);
    const packed = woff.subarray(start, start + woff.readUInt32BE(from + 8));
    const isDeflated = packed.length < woff.readUInt32BE(from + 12);
    const table = isDeflated ? inflateSync(packed, { maxOutputLength: MAX_FONT_BYTES - offset }) : packed;
    woff.copy(directory, to, from, from + 4);
    directory.writeUInt32BE(offset, to + 8);
    directory.writeUInt32BE(table.length, to + 12);
    const padded = Buffer.concat([table], Math.ceil(table.length / 4) * 4);
    parts.push(padded);
    offset += padded.length;
  }
  return Buffer.concat(parts);
}

/** Goes by the file's signature, since sites often give a font the wrong extension. */
async function toOpenType(bytes: Uint8Array): Promise<Uint8Array> {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const signature = file.toString("latin1", 0, 4);
  if (signature === "wOFF") return unpackWoff(file);
  if (signature !== "wOF2") return file;
  const { default: decompress } = await import("woff2-encoder/decompress");
  return decompress(file);
}

const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;

/** Opens a TTF, OTF, WOFF or WOFF2 file. A variable font is set to `weight`. Throws if the file is not a font. */
export async function openFont(bytes: Uint8Array, weight: number): Promise<OpenFont> {
  const [harfbuzz, openType] = await Promise.all([import("harfbuzzjs"), toOpenType(bytes)]);
  const face = new harfbuzz.Face(new harfbuzz.Blob(openType));
  if (!["glyf", "CFF ", "CFF2"].some((table) => face.referenceTable(table))) throw new Error("it has no outlines");
  const font = new harfbuzz.Font(face);
  font.setScale(EM, EM);
  // Words on an ad are large, so a font with optical sizes gets its display cut.
  font.setVariations([new harfbuzz.Variation("wght", weight), new harfbuzz.Variation("opsz", weight >= 700 ? 48 : 20)]);
  const buffer = new harfbuzz.Buffer();
  const outlines = new Map<number, { path: string; extents: ReturnType<typeof font.glyphExtents> }>();

  function outlineOf(id: number) {
    const outline = outlines.get(id) ?? { path: font.glyphToPath(id), extents: font.glyphExtents(id) };
    outlines.set(id, outline);
    return outline;
  }

  return {
    covers: (character) =>
      Array.from(character.replace(INVISIBLE, "")).every((part) => font.nominalGlyph(part.codePointAt(0) ?? 0)),
    shape(text, rightToLeft) {
      buffer.clearContents();
      buffer.addText(text);
      buffer.setDirection(rightToLeft ? harfbuzz.Direction.RTL : harfbuzz.Direction.LTR);
      buffer.guessSegmentProperties();
      harfbuzz.shape(font, buffer);
      const ids = buffer.getGlyphInfos();
      const glyphs: Glyph[] = [];
      let advance = 0;
      for (const [index, { xAdvance, xOffset, yOffset: y }] of buffer.getGlyphPositions().entries()) {
        const { path, extents } = outlineOf(ids[index]?.codepoint ?? 0);
        const x = advance + xOffset;
        advance += xAdvance;
        if (!path || !extents) continue;
        const [left, top] = [x + extents.xBearing, y + extents.yBearing];
        glyphs.push({ path, x, y, ink: { left, right: left + extents.width, top, bottom: top + extents.height } });
      }
      return { glyphs, advance };
    },
  };
}
