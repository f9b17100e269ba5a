import { AppError } from "@/lib/platform/errors";

const PREFIX = "after ";

function lastPathOf(cursor: string): string {
  const text = Buffer.from(cursor, "base64url").toString();
  if (text.startsWith(PREFIX)) return text.slice(PREFIX.length);
  throw new AppError("VALIDATION_ERROR", "This cursor is not one that a list gave out.", {
    suggestions: ["Pass nextCursor unchanged, or leave cursor out to start again."],
  });
}

/** A page of items that are in the order of their paths: as many as fit the room, and at least one. */
export function pageByPath<Item extends { path: string }>(
  items: Item[],
  cursor: string | undefined,
  room: number,
  sizeOf: (item: Item) => number = () => 1,
): { page: Item[]; nextCursor?: string } {
  const after = cursor ? lastPathOf(cursor) : "";
  const page: Item[] = [];
  let used = 0;
  for (const item of items) {
    if (item.path <= after) continue;
    used += sizeOf(item);
    const last = page.at(-1);
    if (used > room && last) return { page, nextCursor: Buffer.from(PREFIX + last.path).toString("base64url") };
    page.push(item);
  }
  return { page };
}
