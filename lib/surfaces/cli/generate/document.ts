import { readFileSync, realpathSync, statSync } from "node:fs";
import path from "node:path";
import { checkSize, MAX_DOCUMENT_BYTES, type FactoryInput } from "@/lib/factory/core";
import { AppError } from "@/lib/platform/errors";
import { readInputFile } from "../read-input";

type Document = FactoryInput["document"];

const FETCH_TIMEOUT_MS = 30_000;

async function fetchDocument(address: string): Promise<Document> {
  const { fetchOutbound } = await import("@/lib/platform/outbound");
  // The user typed the address, so it may be a local one.
  const limits = { maxBytes: MAX_DOCUMENT_BYTES, timeoutMs: FETCH_TIMEOUT_MS, allowPrivate: true };
  const { bytes, url } = await fetchOutbound(address, limits);
  const { pathname, host } = new URL(url);
  const folder = new URL(".", url).href;
  async function readSibling(file: string): Promise<Uint8Array | undefined> {
    const sibling = new URL(`./${file.split("/").map(encodeURIComponent).join("/")}`, folder).href;
    try {
      const fetched = await fetchOutbound(sibling, {
        ...limits,
        allowPrivate: false,
        allowPublic: false,
        allowHosts: [host],
      });
      return fetched.url.startsWith(folder) ? fetched.bytes : undefined;
    } catch (error) {
      if (error instanceof AppError) return undefined;
      throw error;
    }
  }
  return { name: pathname.split("/").findLast(Boolean) ?? host, bytes, url, readSibling };
}

function openDocument(file: string, onSibling?: (file: string) => void): Document {
  checkSize(file, statSync(file, { throwIfNoEntry: false })?.size ?? 0);
  const bytes = readInputFile(file);
  async function readSibling(name: string): Promise<Uint8Array | undefined> {
    onSibling?.(path.join(path.dirname(file), name));
    try {
      // Real paths, so that a link cannot lead out of the folder either.
      const folder = realpathSync(path.dirname(file));
      const sibling = realpathSync(path.join(folder, name));
      const stats = statSync(sibling);
      const isInside = sibling.startsWith(path.join(folder, path.sep));
      return isInside && stats.isFile() && stats.size <= MAX_DOCUMENT_BYTES ? readFileSync(sibling) : undefined;
    } catch {
      // The factory warns of each reference that it cannot follow.
      return undefined;
    }
  }
  return { name: path.basename(file), bytes, readSibling };
}

export const isUrl = (fileOrUrl: string): boolean => /^https?:\/\//i.test(fileOrUrl);

/** `onSibling` hears of each local file that the document refers to. */
export async function loadDocument(fileOrUrl: string, onSibling?: (file: string) => void): Promise<Document> {
  return isUrl(fileOrUrl) ? fetchDocument(fileOrUrl) : openDocument(fileOrUrl, onSibling);
}
