import { AppError } from "@/lib/platform/errors";
import { putFile, serveFile } from "@/lib/platform/files";
import { fetchOutbound } from "@/lib/platform/outbound";
import { settings } from "@/lib/platform/settings";
import { decodeText, formatBytes } from "@/lib/platform/text";
import type { StoredImage } from "../schemas";
import { sanitizeSvg } from "../svg";

const LARGEST_LOGO_BYTES = 5 * 1024 * 1024;
const MOST_PIXELS = 40_000_000;
const KEPT_AS_THEY_ARE = ["png", "jpeg", "webp"];

/** Draws the image once, so that one that is cut short or broken is refused here and not in an ad. */
async function toSafeImage(bytes: Uint8Array): Promise<{ mediaType: string; bytes: Uint8Array }> {
  const { default: sharp } = await import("sharp");
  const isMarkup = /^\s*</.test(decodeText(bytes.subarray(0, 256)));
  const safe = isMarkup ? Buffer.from(sanitizeSvg(decodeText(bytes)) ?? "") : bytes;
  const image = sharp(safe, { limitInputPixels: MOST_PIXELS });
  const { format } = await image.metadata();
  // A compressed SVG is the one kind that sharp reads and that has not been through the sanitiser.
  if (format === "svg" && !isMarkup) throw new Error("The SVG is compressed.");
  const png = await image.resize(1024, 1024, { fit: "inside", withoutEnlargement: true }).png().toBuffer();
  if (isMarkup) return { mediaType: "image/svg+xml", bytes: safe };
  return KEPT_AS_THEY_ARE.includes(format)
    ? { mediaType: `image/${format}`, bytes }
    : { mediaType: "image/png", bytes: png };
}

/** Goes by the file's content. `name` names it in an error. */
export async function storeLogo(bytes: Uint8Array, name: string): Promise<StoredImage> {
  if (bytes.length > LARGEST_LOGO_BYTES) {
    throw new AppError(
      "PAYLOAD_TOO_LARGE",
      `${name} is ${formatBytes(bytes.length)}, and a logo may be ${formatBytes(LARGEST_LOGO_BYTES)}.`,
      {
        suggestions: ["Export it smaller: 1,000 pixels across is plenty."],
      },
    );
  }
  const image = await toSafeImage(bytes).catch((cause: unknown) => {
    throw new AppError(
      "INVALID_FILE",
      `${name} cannot be read as an image: it is damaged, too large, or of another kind.`,
      {
        suggestions: ["Give an SVG, PNG, JPEG, WebP, AVIF or GIF file of at most 40 megapixels."],
        cause,
      },
    );
  });
  return { sha256: await putFile(image.bytes), mediaType: image.mediaType };
}

function decodeDataUrl(url: string): Uint8Array {
  const comma = url.indexOf(",");
  const data = Buffer.from(url.slice(comma + 1)).toString("latin1");
  const unescaped = data.replace(/%([0-9a-f]{2})/gi, (_, code: string) =>
    String.fromCharCode(Number.parseInt(code, 16)),
  );
  return Buffer.from(unescaped, /;base64$/i.test(url.slice(0, comma)) ? "base64" : "latin1");
}

async function download(url: string): Promise<Uint8Array> {
  if (/^data:/i.test(url)) return decodeDataUrl(url);
  const { baseUrl, allowHosts } = settings();
  // One of our own signed links, as an export carries, is read from the store: the guard would refuse a local server.
  const [, hash, name] = url.startsWith(`${baseUrl}/`)
    ? (/\/api\/files\/([0-9a-f]{64})\/([\w.-]+)\?/.exec(url) ?? [])
    : [];
  if (hash && name) return (await serveFile(hash, name, new URL(url).searchParams)).bytes();
  return (await fetchOutbound(url, { maxBytes: LARGEST_LOGO_BYTES, timeoutMs: 15_000, allowHosts })).bytes;
}

/** Stores a copy of the logo at a URL. A link to `current` stands for it, even after the link has expired. */
export async function storeLogoAt(url: string, current?: StoredImage): Promise<StoredImage> {
  if (current && url.includes(`/api/files/${current.sha256}/`)) return current;
  return storeLogo(await download(url), "The file at logoUrl");
}
