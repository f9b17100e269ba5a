import { brotliCompressSync, brotliDecompressSync, constants } from "node:zlib";
import * as z from "zod";

const Index = z.array(z.tuple([z.string(), z.number().int().nonnegative()]));
const LARGEST_BYTES = 512 * 1024 ** 2;

/**
 * The generated texts in one file, from which a later run tells the user's edits from its own changes. It is
 * compressed so that a search, a replace, a formatter and Git's line-end conversion all pass it by.
 */
export function packMergeBase(texts: [path: string, text: string][]): Uint8Array {
  const index = texts.map(([path, text]) => [path, Buffer.byteLength(text)] as const);
  const head = `${JSON.stringify(index)}\n`;
  const whole = Buffer.allocUnsafe(index.reduce((sum, [, size]) => sum + size, Buffer.byteLength(head)));
  texts.reduce((offset, [, text]) => offset + whole.write(text, offset), whole.write(head));
  return brotliCompressSync(whole, { params: { [constants.BROTLI_PARAM_QUALITY]: 1 } });
}

export function unpackMergeBase(packed: Uint8Array): Map<string, string> {
  const whole = brotliDecompressSync(packed, { maxOutputLength: LARGEST_BYTES });
  let offset = whole.indexOf("\n") + 1;
  const index = Index.parse(JSON.parse(whole.toString("utf8", 0, offset)));
  return new Map(index.map(([path, size]) => [path, whole.toString("utf8", offset, (offset += size))]));
}
