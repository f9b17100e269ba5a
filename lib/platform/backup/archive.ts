import type { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { promisify } from "node:util";
import yauzl from "yauzl";
import { AppError, messageOf } from "../errors";
import { Manifest, MANIFEST } from "./manifest";

export interface BackupArchive {
  manifest: Manifest;
  open(name: string): Promise<Readable>;
  close(): void;
}

export function unreadableBackup(reason: string, cause?: unknown): AppError {
  return new AppError("INVALID_FILE", `This is not a whole Launchloom backup: ${reason.replace(/\.$/, "")}.`, {
    suggestions: ["Give a file that `launchloom backup` wrote, copied in full. Nothing was restored."],
    cause,
  });
}

async function readArchive(zip: yauzl.ZipFile): Promise<BackupArchive> {
  const entries = new Map<string, yauzl.Entry>();
  await new Promise((resolve, reject) =>
    zip
      .on("entry", (entry: yauzl.Entry) => entries.set(entry.fileName, entry))
      .on("end", resolve)
      .on("error", reject),
  );
  const openEntry = promisify<yauzl.Entry, Readable>(zip.openReadStream.bind(zip));
  async function open(name: string): Promise<Readable> {
    const entry = entries.get(name);
    if (!entry) throw unreadableBackup(`it has no ${name}`);
    return openEntry(entry);
  }
  const given: { format?: unknown } = JSON.parse(String(await buffer(await open(MANIFEST))));
  const { data: manifest } = Manifest.safeParse(given);
  if (manifest) return { manifest, open, close: () => zip.close() };
  if (!String(given.format).startsWith("launchloom-backup-"))
    throw unreadableBackup(`its ${MANIFEST} is another program's`);
  throw new AppError("SETUP_ERROR", "The backup comes from a newer Launchloom.", {
    suggestions: ["Upgrade Launchloom. Nothing was changed."],
  });
}

export async function openBackup(file: string): Promise<BackupArchive> {
  let zip: yauzl.ZipFile | undefined;
  try {
    zip = await promisify<string, yauzl.Options, yauzl.ZipFile>(yauzl.open)(file, { autoClose: false });
    return await readArchive(zip);
  } catch (cause) {
    zip?.close();
    throw cause instanceof AppError ? cause : unreadableBackup(messageOf(cause), cause);
  }
}
