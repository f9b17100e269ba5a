import { crc32, deflateRawSync, gunzipSync, gzipSync } from "node:zlib";
import { unzipSync, Zip, type ZipInputFile } from "fflate";
import { asText, type OutputFiles } from "../protocol/manifest";

// ZIP times are local, so one built from local parts gives the same bytes in every time zone.
const FIXED_TIME = new Date(2000, 0, 1);

const METHODS = { stored: 0, deflated: 8 };

/** fflate lays the archive out, and zlib compresses, which it does several times faster. */
export function zipFiles(files: OutputFiles, method: keyof typeof METHODS = "deflated"): Uint8Array {
  const chunks: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  for (const [filename, content] of [...files].sort(([a], [b]) => (a < b ? -1 : 1))) {
    const bytes = Buffer.from(content);
    const compression = METHODS[method];
    const entry: ZipInputFile = { filename, size: bytes.length, crc: crc32(bytes), compression, mtime: FIXED_TIME };
    zip.add(entry);
    entry.ondata?.(null, method === "stored" ? bytes : deflateRawSync(bytes), true);
  }
  zip.end();
  return Buffer.concat(chunks);
}

export function unzipFiles(zip: Uint8Array, isWanted: (path: string) => boolean = () => true): OutputFiles {
  const entries = Object.entries(unzipSync(zip, { filter: ({ name }) => isWanted(name) }));
  return new Map(entries.map(([path, bytes]) => [path, asText(bytes) ?? bytes]));
}

/** Nobody reads one file of a snapshot, so it is compressed whole, which is several times faster and smaller. */
export const packSnapshot = (files: OutputFiles): Uint8Array => gzipSync(zipFiles(files, "stored"), { level: 1 });

export const unpackSnapshot = (packed: Uint8Array): OutputFiles => unzipFiles(gunzipSync(packed));
