import type { Transaction } from "@/lib/platform/database";
import { putFile } from "@/lib/platform/files";
import { inspectImage, type ImageInfo } from "../images";
import type { NamedFile } from "../session/archive";
import {
  baseName,
  embeddedBase64,
  isFullPage,
  safeStem,
  SCREENSHOT_FOLDER,
  screenshotSlots,
  stemFor,
} from "../session/screenshots";
import type { ScreenshotSlot } from "../session/screenshots";
import { padNumber, type Session } from "../session/session";

/** An image that is in the file store, and has yet to get its name in the project. */
export interface StoredImage extends ImageInfo {
  sha256: string;
  /** The name that it came with, if it came as a file. */
  fileName?: string;
  /** The fields that are to hold its path. */
  slots: ScreenshotSlot[];
}

export async function storeImage(bytes: Uint8Array, slots: ScreenshotSlot[], fileName?: string) {
  const info = await inspectImage(bytes);
  return info && ({ ...info, sha256: await putFile(bytes), fileName, slots } satisfies StoredImage);
}

/** The fields that share one file: those that name the same path, or embed the same full page. A crop has its own. */
function slotsByFile(session: Session): ScreenshotSlot[][] {
  const isShared = (slot: ScreenshotSlot) => isFullPage(slot) || embeddedBase64(slot.value) === undefined;
  return [...Map.groupBy(screenshotSlots(session), (slot) => (isShared(slot) ? slot.value : slot)).values()];
}

/** Stores the images that a session embeds, and those of `files` that it names. A bad one is skipped. */
export async function storeScreenshots(session: Session, files: NamedFile[] = []) {
  const images: StoredImage[] = [];
  const warnings: string[] = [];
  for (const slots of slotsByFile(session)) {
    const value = slots[0]?.value ?? "";
    const base64 = embeddedBase64(value);
    const file = base64 === undefined ? files.find(({ name }) => name === baseName(value)) : undefined;
    const bytes = base64 === undefined ? file?.bytes : Buffer.from(base64, "base64");
    if (!bytes) continue;
    const image = await storeImage(bytes, slots, file?.name);
    if (image) images.push(image);
    for (const slot of image ? [] : slots) {
      const owner = slot.ownerId?.slice(0, 80) ?? "the session";
      warnings.push(
        `Skipped the screenshot ${slot.key.slice(0, 80)} of ${owner}: it does not decode as a PNG, JPEG, WebP, GIF or AVIF image.`,
      );
      slot.set(null);
    }
  }
  return { images, warnings };
}

/**
 * Gives each image a name that no other in the project has, and writes its path into the session.
 * Element ids restart in every session, so a name that is taken gets the session's number.
 */
export async function nameScreenshots(tx: Transaction, projectId: string, number: number, images: StoredImage[]) {
  const named = new Set<string>();
  const isTaken = async (name: string) =>
    named.has(name) || (await tx.referenceScreenshot.findUnique({ where: { projectId_name: { projectId, name } } }));
  const rows = [];
  for (const { slots, fileName, extension, ...image } of images) {
    const stem =
      fileName === undefined && slots[0] ? stemFor(slots[0], number) : safeStem(fileName?.replace(/\.\w+$/, "") ?? "");
    const numbered = stem.endsWith(`-${padNumber(number)}`) ? stem : `${stem}-${padNumber(number)}`;
    let name = `${stem}.${extension}`;
    for (let copy = 1; await isTaken(name); copy++) name = `${numbered}${copy > 1 ? `-${copy}` : ""}.${extension}`;
    named.add(name);
    for (const slot of slots) slot.set(SCREENSHOT_FOLDER + name);
    rows.push({ ...image, projectId, name });
  }
  return rows;
}
