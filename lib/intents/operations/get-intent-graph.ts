import * as z from "zod";
import { projectOperation } from "@/lib/projects";
import { survey } from "../checks/survey";
import { fileIn } from "../library/draft";
import { intentPath, isYamlPath, stemOf } from "../paths";
import { Graph, InProject, IntentPath } from "../schemas";
import { loadLibrary } from "../store/snapshot";

export const getIntentGraph = projectOperation({ role: "viewer" })
  .route({
    method: "GET",
    path: "/intents/graph",
    summary: "Get the dependency graph",
    description: "With a path, the nodes nearest to it. Otherwise connected intents come first.",
  })
  .input(InProject.extend({ path: IntentPath.optional(), limit: z.int().min(1).max(2000).default(200) }))
  .output(Graph)
  .handler(async ({ input, context }) => {
    const library = await loadLibrary(context.project.id);
    const { intents, dependencies } = survey(library);
    const centre = input.path && intentPath(input.path);
    if (centre) fileIn(library, centre);
    const links = [...new Map(dependencies.map((link) => [`${link.from}\n${link.to}`, link])).values()];
    const ends = links.flatMap(({ from, to }) => [
      { id: from, other: to },
      { id: to, other: from },
    ]);
    const adjacent = Map.groupBy(ends, ({ id }) => id);

    const reached = new Set<string>();
    for (const start of centre ? [centre] : [...adjacent.keys(), ...intents.map(({ path }) => path)]) {
      const group = new Set(reached.has(start) ? [] : [start]);
      for (const id of group) {
        if (reached.size === input.limit) break;
        reached.add(id);
        for (const { other } of adjacent.get(id) ?? []) group.add(other);
      }
    }

    const listed = new Map(intents.map((intent) => [intent.path, intent]));
    const kinds = new Map(links.map(({ to, kind }) => [to, kind]));
    return {
      nodes: [...reached].map((id) => ({
        id,
        name: listed.get(id)?.name ?? (isYamlPath(id) ? stemOf(id) : id),
        kind: kinds.get(id) ?? "intent",
        status: listed.get(id)?.status,
      })),
      edges: links.filter(({ from, to }) => reached.has(from) && reached.has(to)),
      totalIntents: intents.length,
    };
  });
