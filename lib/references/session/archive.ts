import { unzipSync, zipSync, type Zippable } from "fflate";
import { parseLooseJson, startsAsJson, withoutFence } from "@/lib/brand/core";
import { AppError, messageOf } from "@/lib/platform/errors";
import { decodeText, formatBytes } from "@/lib/platform/text";
import type { MergedReferences } from "./merge";
import { baseName, SCREENSHOT_FOLDER } from "./screenshots";
import { isObject, sessionFileName, type Session } from "./session";
import { completeSession, hasData } from "./validate";

export interface NamedFile {
  name: string;
  bytes: Uint8Array;
}

export interface ImportedSession {
  session: Session;
  /** The number in its file's name. */
  number?: number;
}

export interface Imported {
  sessions: ImportedSession[];
  images: NamedFile[];
  warnings: string[];
}

const ROOT = "uiux-references/";
const MAX_UNPACKED_BYTES = 200 * 1024 * 1024;
const MAX_ENTRIES = 20_000;
const IMAGE_NAME = /\.(?:png|jpe?g|webp|gif|avif)$/i;
const EXPECTED = "Give a ref-session or reference-data JSON file, or a ZIP of a uiux-references folder.";

const jsonBytes = (value: unknown) => new TextEncoder().encode(`${JSON.stringify(value, null, 2)}\n`);

export function writeArchive(
  merged: MergedReferences,
  sessions: Required<ImportedSession>[],
  screenshots: NamedFile[],
): Uint8Array {
  const files: Zippable = { [`${ROOT}reference-data.json`]: jsonBytes(merged) };
  for (const { number, session } of sessions) files[`${ROOT}sessions/${sessionFileName(number)}`] = jsonBytes(session);
  for (const { name, bytes } of screenshots) files[ROOT + SCREENSHOT_FOLDER + name] = [bytes, { level: 0 }];
  if (sessions.length === 0) files[`${ROOT}sessions/`] = new Uint8Array();
  if (screenshots.length === 0) files[ROOT + SCREENSHOT_FOLDER] = new Uint8Array();
  return zipSync(files, { mtime: merged.last_updated });
}

function unpack({ name, bytes }: NamedFile): NamedFile[] {
  let [size, count] = [0, 0];
  try {
    const files = unzipSync(bytes, {
      filter(entry) {
        // macOS adds a hidden twin of every file.
        if (baseName(entry.name).startsWith(".")) return false;
        if (!/\.json$/i.test(entry.name) && !IMAGE_NAME.test(entry.name)) return false;
        size += Math.max(entry.originalSize, entry.size);
        if (size <= MAX_UNPACKED_BYTES && ++count <= MAX_ENTRIES) return true;
        const limits = `${formatBytes(MAX_UNPACKED_BYTES)} or ${MAX_ENTRIES} files`;
        throw new AppError("PAYLOAD_TOO_LARGE", `${name} unpacks to more than ${limits}.`, {
          suggestions: ["Split it into smaller ZIP files."],
        });
      },
    });
    return Object.entries(files).map(([path, content]) => ({ name: baseName(path), bytes: content }));
  } catch (cause) {
    if (cause instanceof AppError) throw cause;
    throw new AppError("INVALID_FILE", `${name} is a damaged ZIP file (${messageOf(cause)}).`, {
      suggestions: ["Download or pack it again."],
      cause,
    });
  }
}

function readSession({ name, bytes }: NamedFile, now: Date): ImportedSession {
  const text = withoutFence(decodeText(bytes));
  const root = startsAsJson(text) ? parseLooseJson(text, name) : undefined;
  // An agent's saved tool call has the reference under `data`.
  const stored = isObject(root) && !hasData(root) ? root.data : root;
  const isReference = isObject(stored) && hasData(stored) && !isObject(stored.colors);
  if (!isReference) {
    const cause = text.trim() === "" ? "it is empty" : "it has no list of colors or elements, and no design_tokens";
    throw new AppError("INVALID_FILE", `${name} is not a reference: ${cause}.`, {
      suggestions: [EXPECTED, "A token file is imported on the Brand page."],
    });
  }
  const number = Number(/ref-session-(\d{1,6})\.json$/i.exec(name)?.[1]) || undefined;
  return { session: completeSession(stored, name, now), number };
}

function readArchive(archive: NamedFile, now: Date): Imported {
  const files = unpack(archive);
  const documents = files.filter(({ name }) => !IMAGE_NAME.test(name));
  const hasSessions = documents.some(({ name }) => /ref-session-\d+\.json$/i.test(name));
  const sessions: ImportedSession[] = [];
  const warnings: string[] = [];
  for (const file of documents) {
    // The merged file is made from the sessions, so it only counts where they are missing.
    if (hasSessions && /reference-data\.json$/i.test(file.name)) continue;
    try {
      sessions.push(readSession(file, now));
    } catch (error) {
      if (!(error instanceof AppError)) throw error;
      warnings.push(`Skipped: ${error.message}`);
    }
  }
  if (sessions.length === 0) {
    throw new AppError("INVALID_FILE", [`${archive.name} holds no reference.`, ...warnings.slice(0, 3)].join(" "), {
      suggestions: [EXPECTED],
    });
  }
  const order = ({ number }: ImportedSession) => number ?? Number.MAX_SAFE_INTEGER;
  sessions.sort((first, second) => order(first) - order(second));
  return { sessions, images: files.filter(({ name }) => IMAGE_NAME.test(name)), warnings };
}

/** Reads a session file, a merged file or a ZIP of them, going by content and not by name. */
export function readImport(file: NamedFile, now = new Date()): Imported {
  if (file.bytes[0] === 0x50 && file.bytes[1] === 0x4b) return readArchive(file, now);
  return { sessions: [readSession(file, now)], images: [], warnings: [] };
}
