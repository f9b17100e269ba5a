import { elementsOf, isObject, padNumber, type JsonObject, type Session } from "./session";

export const SCREENSHOT_FOLDER = "screenshots/";

/** A field of a session that holds a screenshot: a path, or the image itself in base64. */
export interface ScreenshotSlot {
  /** The element that it shows. Absent where the session itself holds it. */
  ownerId?: string;
  key: string;
  value: string;
  set(value: string | null): void;
}

function slotsOf(owner: JsonObject, ownerId?: string): ScreenshotSlot[] {
  const { screenshots } = owner;
  const fields: [JsonObject, string][] = [[owner, "screenshot"]];
  if (isObject(screenshots)) for (const key of Object.keys(screenshots)) fields.push([screenshots, key]);
  return fields.flatMap(([holder, key]) => {
    const value = holder[key];
    const set = (next: string | null) => void (holder[key] = next);
    return typeof value === "string" && value !== "" ? [{ ownerId, key, value, set }] : [];
  });
}

export function screenshotSlots(session: Session): ScreenshotSlot[] {
  return [...slotsOf(session), ...elementsOf(session).flatMap((element) => slotsOf(element, element.id))];
}

export function isFullPage({ key, ownerId }: ScreenshotSlot): boolean {
  return key === "full_page" || (key === "screenshot" && ownerId === undefined);
}

/** The base64 text of an embedded screenshot; undefined for a path. */
export function embeddedBase64(value: string): string | undefined {
  const prefix = /^(?:base64:)?data:[^,]{0,100};base64,|^base64:/i.exec(value)?.[0];
  return prefix && value.slice(prefix.length);
}

export function baseName(path: string): string {
  return path.slice(Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1);
}

/** Text as part of a file name that every system can unpack. */
export function safeStem(text: string): string {
  const stem = text.slice(0, 60).replace(/[^\p{L}\p{N}_-]+/gu, "-");
  return stem.replace(/^-+|-+$/g, "").toLowerCase() || "screenshot";
}

/** The name, without its extension, that an embedded screenshot gets: `full-page-001`, `elem-001-crop`. */
export function stemFor(slot: ScreenshotSlot, sessionNumber: number): string {
  if (isFullPage(slot)) return `full-page-${padNumber(sessionNumber)}`;
  const isCrop = slot.key === "element_crop" || slot.key === "screenshot";
  return safeStem(`${slot.ownerId ?? "page"}-${isCrop ? "crop" : slot.key}`);
}
