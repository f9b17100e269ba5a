import { lstatSync, readFileSync } from "node:fs";
import path from "node:path";
import { MODEL_FILE, modelToJson, sha256Of } from "@/lib/factory/core";
import { systemCodeOf } from "@/lib/platform/errors";
import { decodeText } from "@/lib/platform/text";

/** What stands at a path of the output folder. */
export interface OnDisk {
  /** Absent for a link or a folder, which is always the user's. */
  bytes?: Buffer;
  /** Whether this is the file with that hash, however Git or an editor has since encoded it. */
  is(sha256: string | undefined): boolean;
  /** A text with this file's line ends and byte-order mark. */
  likeIt(text: string): string;
}

function statOf(file: string) {
  try {
    return lstatSync(file, { throwIfNoEntry: false });
  } catch (error) {
    if (systemCodeOf(error) === "ENOTDIR") return undefined;
    throw error;
  }
}

export function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

export function findOnDisk(folder: string, file: string): OnDisk | undefined {
  const stats = statOf(path.join(folder, file));
  if (!stats) return undefined;
  if (!stats.isFile()) return { is: () => false, likeIt: (text) => text };
  const bytes = readFileSync(path.join(folder, file));
  const asItIs = sha256Of(bytes);
  let decoded: string | undefined;
  // The model has no merge base, but a formatter's work on it is easily undone.
  const decode = (text = decodeText(bytes)) =>
    file === MODEL_FILE ? (attempt(() => modelToJson(JSON.parse(text))) ?? text) : text;
  return {
    bytes,
    is: (sha256) => sha256 !== undefined && (sha256 === asItIs || sha256 === (decoded ??= sha256Of(decode()))),
    likeIt(text) {
      const mark = bytes.toString("utf8", 0, 3) === "\uFEFF" ? "\uFEFF" : "";
      return mark + (bytes[bytes.indexOf("\n") - 1] === 13 ? text.replace(/\r?\n/g, "\r\n") : text);
    },
  };
}

/** Undefined when the file is missing or is not JSON. */
export const readJson = (folder: string, file: string): unknown =>
  attempt(() => JSON.parse(decodeText(readFileSync(path.join(folder, file)))));
