import { structuredPatch } from "diff";
import { cleanText } from "@/lib/platform/text";
import type { FileChange } from "../schemas";
import type { Write } from "./draft";
import type { Library } from "./library";

export interface Comparison {
  path: string;
  from?: string;
  before: string | null;
  after: string | null;
}

/** Each file before and after the writes, with the two halves of a move as one. */
export function compare({ files }: Library, writes: Write[]): Comparison[] {
  const origins = new Set(writes.map(({ from }) => from));
  return writes.flatMap(({ path, from, content }) =>
    content === undefined || (content === null && origins.has(path))
      ? []
      : [{ path, from, before: files.get(from ?? path)?.content ?? null, after: content }],
  );
}

const MOST_CHANGED_LINES = 4000;

// The format places an empty range at the line before it.
const range = (start: number, lines: number) => `${lines === 0 ? start - 1 : start},${lines}`;

function diffOf(before: string | null, after: string | null): string {
  const [old, text] = [cleanText(before ?? ""), cleanText(after ?? "")];
  const patch = structuredPatch("", "", old, text, "", "", { context: 2, maxEditLength: MOST_CHANGED_LINES });
  if (!patch) return `More than ${MOST_CHANGED_LINES} lines differ.`;
  return patch.hunks
    .flatMap((hunk) => [
      `@@ -${range(hunk.oldStart, hunk.oldLines)} +${range(hunk.newStart, hunk.newLines)} @@`,
      ...hunk.lines,
    ])
    .join("\n");
}

/** Once saved, a whole new or deleted file is named but not quoted, which keeps a result short. */
export function changeOf({ path, from, before, after }: Comparison, isSaved: boolean): FileChange {
  const kind = from ? "moved" : before === null ? "added" : after === null ? "deleted" : "changed";
  return { path, kind, from, diff: isSaved && (before === null || after === null) ? "" : diffOf(before, after) };
}
