import * as z from "zod";
import { Cursor, NextCursor } from "@/lib/platform/operation/paging";
import { projectOperation } from "@/lib/projects";
import { survey } from "../checks/survey";
import { pageByPath } from "../library/paging";
import { InProject, ListedIntent, Problem } from "../schemas";
import { loadLibrary } from "../store/snapshot";

const PAGE_CHARACTERS = 22_000;

export const listIntents = projectOperation({
  role: "viewer",
  tool: { name: "list_intents", toolset: "intents", outsideText: true },
})
  .route({
    method: "GET",
    path: "/intents",
    summary: "List intents and their problems",
    description:
      "Use it first, to see a project's intents, whether each is in step with its Dart code, and every problem. Next: get_intent.",
  })
  .input(InProject.extend({ cursor: Cursor }))
  .output(z.object({ intents: z.array(ListedIntent), problems: z.array(Problem), nextCursor: NextCursor }))
  .handler(async ({ input, context }) => {
    const { directory, intents, problems } = survey(await loadLibrary(context.project.id));
    const [intentsAt, problemsAt] = [
      Map.groupBy(intents, ({ path }) => path),
      Map.groupBy(problems, ({ path }) => path),
    ];
    const files = [...directory.readings.keys()].map((path) => ({
      path,
      intents: intentsAt.get(path) ?? [],
      problems: problemsAt.get(path) ?? [],
    }));
    const sizeOf = (file: (typeof files)[number]) => JSON.stringify([file.intents, file.problems]).length;
    const { page, nextCursor } = pageByPath(files, input.cursor, PAGE_CHARACTERS, sizeOf);
    return {
      intents: page.flatMap((file) => file.intents),
      problems: page.flatMap((file) => file.problems),
      nextCursor,
    };
  });
