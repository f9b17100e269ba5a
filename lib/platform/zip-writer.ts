import { Readable } from "node:stream";
import { finished } from "node:stream/promises";
import { ZipFile } from "yazl";

/** Resolves once the entry is on its way out, so that an archive of any size holds one entry in memory. */
export type AddEntry = (name: string, content: Uint8Array | string | AsyncIterable<Uint8Array>) => Promise<void>;

/** A ZIP that is written as it is read. If `fill` fails, so does the stream, and a cut archive is never taken as whole. */
export function streamZip(fill: (add: AddEntry) => Promise<void>): Readable {
  const zip = new ZipFile();
  const output = zip.outputStream as Readable;
  const abandoned = new AbortController();
  output.once("close", () => abandoned.abort());
  zip.on("error", (error: Error) => output.destroy(error));

  const add: AddEntry = async (name, content) => {
    const isWhole = typeof content === "string" || content instanceof Uint8Array;
    const source = Readable.from(isWhole ? [Buffer.from(content)] : content, { objectMode: false });
    // Stored files are mostly images and archives, which are compressed already.
    zip.addReadStream(source, name, { compress: !(content instanceof Uint8Array) });
    await finished(source, { signal: abandoned.signal });
  };
  fill(add).then(
    () => zip.end(),
    (error: Error) => output.destroy(error),
  );
  return output;
}
