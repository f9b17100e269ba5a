import { AppError } from "@/lib/platform/errors";
import type { ImageAsset, MixedMediaAsset } from "../../results";

/** Clients cut, or move to a file, a result of much over 25,000 characters. */
const LARGEST_RESULT = 24_000;

const sizeOf = (value: unknown): number => JSON.stringify(value).length;

/** As many of the first items as fit in `room` characters of JSON. */
export function takeWithin<T>(items: T[], room: number): T[] {
  let left = room;
  const end = items.findIndex((item) => (left -= sizeOf(item) + 1) < 0);
  return end === -1 ? [...items] : items.slice(0, end);
}

/** For what every result repeats in full, and so cannot be paged. */
export function requireAtMost(largest: number, value: unknown, name: string, suggestion: string): void {
  const size = sizeOf(value);
  if (size <= largest) return;
  throw new AppError("PAYLOAD_TOO_LARGE", `${name} would come to ${size} characters, and the limit is ${largest}.`, {
    suggestions: [suggestion],
  });
}

export interface Pictures {
  assets: MixedMediaAsset[];
  images: ImageAsset[];
}

function startOf(cursor = "assets-0"): Record<keyof Pictures, number> {
  const [, list, index] = /^(assets|images)-(\d{1,4})$/.exec(cursor) ?? [];
  if (list)
    return list === "assets" ? { assets: Number(index), images: 0 } : { assets: Infinity, images: Number(index) };
  throw new AppError("VALIDATION_ERROR", "This cursor is not one that a campaign's result gave out.", {
    suggestions: ["Pass nextCursor unchanged, or leave cursor out to start again."],
  });
}

/** The pictures that fit in one result beside `rest`: composites first, then images, and always at least one. */
export function pageOfPictures(all: Pictures, rest: object, cursor?: string): Pictures & { nextCursor?: string } {
  const start = startOf(cursor);
  const assets = all.assets.slice(start.assets);
  const images = all.images.slice(start.images);
  const count = Math.max(1, takeWithin([...assets, ...images], LARGEST_RESULT - sizeOf(rest)).length);
  if (count < assets.length) {
    return { assets: assets.slice(0, count), images: [], nextCursor: `assets-${start.assets + count}` };
  }
  const shown = count - assets.length;
  const nextCursor = shown < images.length ? `images-${start.images + shown}` : undefined;
  return { assets, images: images.slice(0, shown), nextCursor };
}
