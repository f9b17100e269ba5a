import { AppError } from "@/lib/platform/errors";
import { putFile } from "@/lib/platform/files";
import { formatBytes } from "@/lib/platform/text";
import { firstFamily } from "../clean";
import type { BrandFontFile, FontFace } from "../schemas";
import type { StoredFont } from "../versions/state";

const LARGEST_FONT_BYTES = 20 * 1024 * 1024;
const LONGEST_RANGE = 4000;
const FORMATS = new Map<string, FontFace["format"]>([
  ["wOF2", "woff2"],
  ["wOFF", "woff"],
  ["OTTO", "otf"],
  ["\0\x01\0\0", "ttf"],
  ["true", "ttf"],
]);

function formatOf(bytes: Uint8Array): FontFace["format"] | undefined {
  return FORMATS.get(String.fromCharCode(...bytes.subarray(0, 4)));
}

/** These end up in style sheets, so each is held to the form that `@font-face` takes. */
function toFace(
  bytes: Uint8Array,
  said: { family: string; weight: string; style: string; unicodeRange?: string },
): FontFace | undefined {
  const [family, format, range = ""] = [firstFamily(said.family), formatOf(bytes), said.unicodeRange];
  if (!family || !format || bytes.length > LARGEST_FONT_BYTES) return undefined;
  return {
    family,
    format,
    weight: /^\d{1,4}(?: \d{1,4})?$/.test(said.weight) ? said.weight : said.weight === "bold" ? "700" : "400",
    style: said.style === "normal" ? "normal" : "italic",
    ...(range.length <= LONGEST_RANGE && /^[u+0-9a-f?, -]+$/i.test(range) && { unicodeRange: range }),
  };
}

/** Stores the files that a page declared, leaving out any that is not a font. */
export async function storeFoundFonts(files: BrandFontFile[]): Promise<StoredFont[]> {
  const fonts = files.flatMap(({ bytes, ...said }) => {
    const face = toFace(bytes, said);
    return face ? [{ face, bytes }] : [];
  });
  return Promise.all(fonts.map(async ({ face, bytes }) => ({ ...face, sha256: await putFile(bytes) })));
}

async function describeFont(bytes: Uint8Array): Promise<FontFace> {
  const { fontace } = await import("fontace");
  const face = toFace(bytes, fontace(Buffer.from(bytes)));
  if (!face) throw new Error("The font has no usable family name.");
  // Older tables name each weight as a family of its own, such as "Inter SemiBold".
  const weightName = /(?<=\S) (?:(?:extra|ultra|semi|demi) ?)?(?:thin|light|regular|medium|bold)$/i;
  return { ...face, family: face.family.replace(weightName, "") };
}

/** Stores an uploaded font under the family, weight and style that the file itself declares. */
export async function storeUploadedFont({ name, bytes }: { name: string; bytes: Uint8Array }): Promise<StoredFont> {
  if (bytes.length > LARGEST_FONT_BYTES) {
    throw new AppError(
      "PAYLOAD_TOO_LARGE",
      `${name} is ${formatBytes(bytes.length)}, and a font may be ${formatBytes(LARGEST_FONT_BYTES)}.`,
      {
        suggestions: ["Give it as WOFF2, which is the smallest form."],
      },
    );
  }
  const face = await describeFont(bytes).catch((cause: unknown) => {
    throw new AppError("INVALID_FILE", `${name} cannot be read as a font: it is damaged, or of another kind.`, {
      suggestions: ["Give a WOFF2, WOFF, TTF or OTF file. Take fonts out of a ZIP or a collection first."],
      cause,
    });
  });
  return { ...face, sha256: await putFile(bytes) };
}
