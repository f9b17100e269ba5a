import * as z from "zod";
import { Cursor, NextCursor } from "@/lib/platform/operation/paging";
import { projectOperation } from "@/lib/projects";
import { byPath } from "../library/lock";
import { pageByPath } from "../library/paging";
import { InProject } from "../schemas";
import { loadLibrary } from "../store/snapshot";

const PAGE_SIZE = 200;

export const listDeletedFiles = projectOperation({ role: "viewer" })
  .route({ method: "GET", path: "/intents/deleted", summary: "List deleted files, each with the version to restore" })
  .input(InProject.extend({ cursor: Cursor }))
  .output(z.object({ files: z.array(z.object({ path: z.string(), version: z.int() })), nextCursor: NextCursor }))
  .handler(async ({ input, context }) => {
    const { rows, files } = await loadLibrary(context.project.id);
    const deleted = [...rows]
      .flatMap(([path, { version }]) => (files.has(path) ? [] : [{ path, version: version - 1 }]))
      .toSorted((a, b) => byPath(a.path, b.path));
    const { page, nextCursor } = pageByPath(deleted, input.cursor, PAGE_SIZE);
    return { files: page, nextCursor };
  });
