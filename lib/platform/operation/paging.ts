import * as z from "zod";
import { isUuid } from "../database";
import { AppError } from "../errors";

export const Cursor = z.string().optional().describe("The previous page's nextCursor");
export const NextCursor = z.string().optional().describe("Present when there is more");

interface Row {
  id: string;
  createdAt: Date;
}

function positionOf(cursor: string): Row {
  const [time, id] = Buffer.from(cursor, "base64url").toString().split(" ");
  if (time && /^\d{1,14}$/.test(time) && isUuid(id)) return { createdAt: new Date(Number(time)), id };
  throw new AppError("VALIDATION_ERROR", "This cursor is not one that a list gave out.", {
    suggestions: ["Pass nextCursor unchanged, or leave cursor out to start again."],
  });
}

/**
 * Prisma arguments for one page, newest first. Paging by position costs the same at any depth, and rows added
 * meanwhile shift nothing. Give the rows found to `toPage`.
 */
export function pageQuery(cursor: string | undefined, size: number) {
  const last = cursor ? positionOf(cursor) : undefined;
  return {
    where: last ? { createdAt: { lte: last.createdAt }, NOT: { createdAt: last.createdAt, id: { gte: last.id } } } : {},
    orderBy: [{ createdAt: "desc" as const }, { id: "desc" as const }],
    take: size + 1,
  };
}

export function toPage<T extends Row>(found: T[], size: number): { rows: T[]; nextCursor?: string } {
  const rows = found.slice(0, size);
  const last = found.length > size ? rows.at(-1) : undefined;
  return { rows, nextCursor: last && Buffer.from(`${last.createdAt.getTime()} ${last.id}`).toString("base64url") };
}
