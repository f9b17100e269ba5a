import { gunzipSync, gzipSync } from "node:zlib";
import { unzipSync, zipSync } from "fflate";
import { asText, type OutputFiles } from "../protocol/manifest";

// ZIP times are local, so one built from local parts gives the same bytes in every time zone.
const FIXED_TIME = new Date(2000, 0, 1);

export function zipFiles(files: OutputFiles, level: 0 | 6 = 6): Uint8Array {
  const entries = [...files]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([path, content]) => [path, Buffer.from(content)]);
  return zipSync(Object.fromEntries(entries), { mtime: FIXED_TIME, level });
}

export function unzipFiles(zip: Uint8Array, isWanted: (path: string) => boolean = () => true): OutputFiles {
  const entries = Object.entries(unzipSync(zip, { filter: ({ name }) => isWanted(name) }));
  return new Map(entries.map(([path, bytes]) => [path, asText(bytes) ?? bytes]));
}

/** Nobody reads one file of a snapshot, so it is compressed whole, which is several times faster and smaller. */
export const packSnapshot = (files: OutputFiles): Uint8Array => gzipSync(zipFiles(files, 0), { level: 1 });

export const unpackSnapshot = (packed: Uint8Array): OutputFiles => unzipFiles(gunzipSync(packed));
