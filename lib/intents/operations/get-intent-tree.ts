import * as z from "zod";
import { Cursor, NextCursor } from "@/lib/platform/operation/paging";
import { projectOperation } from "@/lib/projects";
import { guessName } from "../checks/directory";
import { survey } from "../checks/survey";
import { fileIn } from "../library/draft";
import { pageByPath } from "../library/paging";
import { FileStatus, InProject, TreeEntry } from "../schemas";
import { loadLibrary } from "../store/snapshot";

const LONGEST_MEANING = 160;

export const getIntentTree = projectOperation({ role: "viewer" })
  .route({ method: "GET", path: "/intents/tree", summary: "List or search intent files, broken ones too" })
  .input(
    InProject.extend({
      search: z.string().max(200).optional().describe("Words that must all be in the name, the path or the text"),
      status: FileStatus.optional(),
      cursor: Cursor,
      limit: z.int().min(1).max(5000).default(500),
    }),
  )
  .output(
    z.object({
      entries: z.array(TreeEntry),
      total: z.int().describe("How many match"),
      counts: z.record(FileStatus, z.int()).describe("Over the whole library"),
      revision: z.int(),
      nextCursor: NextCursor,
    }),
  )
  .handler(async ({ input, context }) => {
    const library = await loadLibrary(context.project.id);
    const { directory, intents, problems } = survey(library);
    const statuses = new Map(intents.map(({ path, status }) => [path, status]));
    const tallies = Map.groupBy(problems, ({ severity, path }) => severity + path);
    const all = [...directory.readings].map(([path, { intent }]): TreeEntry => ({
      path,
      name: intent?.name ?? guessName(path, fileIn(library, path).content),
      status: statuses.get(path) ?? "invalid",
      type: intent?.type,
      meaning: intent?.meaning.split("\n", 1)[0]?.slice(0, LONGEST_MEANING),
      errors: tallies.get(`error${path}`)?.length ?? 0,
      warnings: tallies.get(`warning${path}`)?.length ?? 0,
    }));
    const words = input.search?.toLowerCase().match(/\S+/g) ?? [];
    const matching = all.filter(({ name, path, status }) => {
      const text = words.length > 0 ? `${name} ${path} ${fileIn(library, path).content}`.toLowerCase() : "";
      return (input.status ?? status) === status && words.every((word) => text.includes(word));
    });
    const counts = { in_step: 0, not_generated: 0, intent_changed: 0, code_changed: 0, both_changed: 0, invalid: 0 };
    for (const { status } of all) counts[status]++;
    const { page, nextCursor } = pageByPath(matching, input.cursor, input.limit);
    return { entries: page, total: matching.length, counts, revision: library.revision, nextCursor };
  });
