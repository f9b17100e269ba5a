import { setTimeout as sleep } from "node:timers/promises";
import * as z from "zod";
import { Cursor, NextCursor } from "@/lib/platform/operation/paging";
import { projectOperation } from "@/lib/projects";
import { byPath } from "../library/lock";
import { pageByPath } from "../library/paging";
import { InProject, RemoteFile } from "../schemas";
import { loadLibrary } from "../store/snapshot";

const PAGE_SIZE = 5000;
const POLL_MS = 250;

export const listChanges = projectOperation({ role: "viewer" })
  .route({ method: "GET", path: "/intents/changes", summary: "List the files that changed after a revision" })
  .input(
    InProject.extend({
      after: z.int().min(0).default(0).describe("The revision of an earlier answer's first page"),
      waitSeconds: z.int().min(0).max(25).default(0).describe("How long to wait for a change"),
      cursor: Cursor,
    }),
  )
  .output(
    z.object({
      project: z.object({ id: z.string(), name: z.string() }),
      revision: z.int(),
      packageName: z.string().optional(),
      files: z.array(RemoteFile),
      nextCursor: NextCursor,
    }),
  )
  .handler(async ({ input: { after, waitSeconds, cursor }, context: { project }, signal }) => {
    const deadline = Date.now() + waitSeconds * 1000;
    let library = await loadLibrary(project.id);
    while (library.revision === after && Date.now() < deadline && !signal?.aborted) {
      await sleep(POLL_MS);
      library = await loadLibrary(project.id);
    }
    const { rows, files, baselines, revision, packageName } = library;
    const changed = [...rows]
      .filter(([, row]) => row.revision > after)
      .map(([path, row]) => ({
        path,
        revision: row.revision,
        hash: files.get(path)?.hash ?? null,
        baseline: baselines.get(path),
      }))
      .toSorted((a, b) => byPath(a.path, b.path));
    const { page, nextCursor } = pageByPath(changed, cursor, PAGE_SIZE);
    return { project, revision, packageName, files: page, nextCursor };
  });
