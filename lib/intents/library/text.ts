import { hash } from "node:crypto";
import { cleanText } from "@/lib/platform/text";
import type { LibraryFile } from "./library";

const MARK = "\uFEFF";

/** Blind to line ends and the byte-order mark, so that a checkout on Windows changes no status. */
export const hashOf = (content: string) => hash("sha256", cleanText(content)).slice(0, 20);

export const fileOf = (content: string): LibraryFile => ({ content, hash: hashOf(content) });

/** The text with the mark and line ends of the one that it replaces. Mixed line ends are left as they come. */
export function styledLike(old: string | undefined, text: string): string {
  if (old === undefined) return text;
  const clean = cleanText(text);
  if (clean === cleanText(old)) return old;
  const hasCrLf = old.includes("\r\n");
  if (hasCrLf && /(?<!\r)\n/.test(old)) return text;
  return (old.startsWith(MARK) ? MARK : "") + (hasCrLf ? clean.replaceAll("\n", "\r\n") : clean);
}

type Encoding = "utf-8" | "utf-16le" | "utf-16be" | "windows-1252";

function encodingOf([first, second]: Uint8Array): Encoding {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return "utf-16le";
  return (first === 0xfe && second === 0xff) || (first === 0 && second) ? "utf-16be" : "utf-8";
}

const strictUtf8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

/** As the platform's `decodeText`, but with the mark and line ends kept, so that the same bytes can be written back. */
export function decodeExactly(bytes: Uint8Array): { content: string; encoding: Encoding } {
  const encoding = encodingOf(bytes);
  if (encoding !== "utf-8") return { content: new TextDecoder(encoding, { ignoreBOM: true }).decode(bytes), encoding };
  try {
    return { content: strictUtf8.decode(bytes), encoding };
  } catch {
    return { content: new TextDecoder("windows-1252").decode(bytes), encoding: "windows-1252" };
  }
}

/** The bytes to put in place of `old`, in its encoding if that can hold the text. */
export function encodeLike(old: Uint8Array | undefined, text: string): Uint8Array {
  if (!old) return Buffer.from(text);
  const { content, encoding } = decodeExactly(old);
  const styled = styledLike(content, text);
  if (encoding === "utf-8") return Buffer.from(styled);
  if (encoding === "utf-16le") return Buffer.from(styled, "utf16le");
  if (encoding === "utf-16be") return Buffer.from(styled, "utf16le").swap16();
  const alphabet = new TextDecoder(encoding).decode(Uint8Array.from({ length: 256 }, (_, byte) => byte));
  const bytes = Array.from(styled, (character) => alphabet.indexOf(character));
  return bytes.includes(-1) ? Buffer.from(styled) : Uint8Array.from(bytes);
}
