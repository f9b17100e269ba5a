import {
  type Dirent,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join, resolve } from "node:path";
import { decodeExactly, encodeLike, folderOf } from "@/lib/intents/core";
import { AppError, systemCodeOf } from "@/lib/platform/errors";

const ABSENT = new Set(["ENOENT", "ENOTDIR"]);
export const isAbsence = (error: unknown) => ABSENT.has(systemCodeOf(error) ?? "");

export const LINK_REASON = "it is a symbolic link, and links are not followed";

export interface Listing {
  files: string[];
  /** Links and unreadable folders, each with the reason. What lies behind them is unknown, not deleted. */
  skipped: Map<string, string>;
}

/** A Dart project's folder. Paths are relative to it, and nothing is read or written through a link inside it. */
export class Folder {
  readonly root: string;

  constructor(given: string) {
    this.root = resolve(given);
    if (!statSync(this.root, { throwIfNoEntry: false })?.isDirectory()) {
      throw new AppError("INVALID_FILE", `${given} is not a folder.`, {
        suggestions: ["Give the Dart project's folder: the one that holds lib/."],
      });
    }
    if (this.isLink("lib")) {
      throw new AppError("INVALID_FILE", `lib/ in ${given} is a symbolic link, and links are not followed.`, {
        suggestions: ["Give the folder that holds the real lib/."],
      });
    }
  }

  has(path: string): boolean {
    return lstatSync(join(this.root, path), { throwIfNoEntry: false }) !== undefined;
  }

  private isLink(path: string): boolean {
    return lstatSync(join(this.root, path), { throwIfNoEntry: false })?.isSymbolicLink() ?? false;
  }

  /** Every file under `top`, less hidden ones and those in the folders that `enters` refuses. */
  list(top: string, enters: (path: string) => boolean = () => true): Listing {
    const listing: Listing = { files: [], skipped: new Map() };
    if (top && this.isLink(top)) return { files: [], skipped: new Map([[top, LINK_REASON]]) };
    const waiting = [top];
    for (let folder = waiting.pop(); folder !== undefined; folder = waiting.pop()) {
      let entries: Dirent[] = [];
      try {
        entries = readdirSync(join(this.root, folder), { withFileTypes: true });
      } catch (error) {
        if (!isAbsence(error)) listing.skipped.set(folder, `it cannot be read (${systemCodeOf(error)})`);
      }
      for (const entry of entries.filter(({ name }) => !name.startsWith("."))) {
        const path = folder ? `${folder}/${entry.name}` : entry.name;
        if (entry.isSymbolicLink()) listing.skipped.set(path, LINK_REASON);
        else if (entry.isFile()) listing.files.push(path);
        else if (entry.isDirectory() && enters(path)) waiting.push(path);
      }
    }
    return listing;
  }

  read(path: string): Buffer | undefined {
    try {
      return readFileSync(`${this.root}/${path}`);
    } catch (error) {
      if (isAbsence(error)) return undefined;
      throw error;
    }
  }

  /** The text with its byte-order mark and line ends. */
  readExactly(path: string): string | undefined {
    try {
      // Node reads UTF-8 in one native call. Any other encoding leaves a NUL or a replacement character in the text.
      const text = readFileSync(`${this.root}/${path}`, "utf8");
      if (!text.includes("\0") && !text.includes("\uFFFD")) return text;
    } catch (error) {
      if (!isAbsence(error)) throw error;
    }
    const bytes = this.read(path);
    return bytes && decodeExactly(bytes).content;
  }

  private assertNoLink(path: string): void {
    for (let part = path; part !== ""; part = folderOf(part)) {
      if (this.isLink(part))
        throw new AppError("INVALID_FILE", `${part} is a symbolic link, and links are not followed.`);
    }
  }

  /** Replaces the file at once, with the permissions that it had, and for text with its encoding and line ends too. */
  write(path: string, content: string | Buffer): void {
    this.assertNoLink(path);
    const target = join(this.root, path);
    const partial = join(this.root, folderOf(path), `.launchloom-${process.pid}.partial`);
    mkdirSync(join(this.root, folderOf(path)), { recursive: true });
    try {
      const mode = statSync(target, { throwIfNoEntry: false })?.mode;
      const bytes = typeof content === "string" ? encodeLike(this.read(path), content) : content;
      writeFileSync(partial, bytes, { mode, flag: "wx" });
      renameSync(partial, target);
    } finally {
      rmSync(partial, { force: true });
    }
  }

  /** Removes the file, and the folders below `lib/` or `test/` that this leaves empty. */
  remove(path: string): void {
    this.assertNoLink(path);
    rmSync(join(this.root, path), { force: true });
    for (let folder = folderOf(path); folder.includes("/"); folder = folderOf(folder)) {
      if (readdirSync(join(this.root, folder)).length > 0) return;
      rmdirSync(join(this.root, folder));
    }
  }
}
