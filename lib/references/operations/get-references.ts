import * as z from "zod";
import { fileUrl } from "@/lib/platform/files";
import { projectOperation } from "@/lib/projects";
import { ProjectRef } from "@/lib/projects/schemas";
import { SCREENSHOT_FOLDER } from "../session/screenshots";
import { readLibrary } from "../store/library";

export const getReferences = projectOperation({
  role: "viewer",
  tool: { name: "get_references", toolset: "references", outsideText: true },
})
  .route({
    method: "GET",
    path: "/references/merged",
    summary: "Read the merged references",
    description:
      "Gives reference-data.json: the colours and elements of all of a project's sessions, with people's comments, " +
      "the latest of each id winning. Use it to imitate a page in detail; for colours and fonts, get_brand is shorter.",
  })
  .input(z.object({ project: ProjectRef, withScreenshots: z.boolean().optional().describe("Add screenshot_urls") }))
  .output(
    z.object({
      colors: z.array(z.looseObject({})).describe("As they were saved"),
      elements: z.array(z.looseObject({})).describe("As they were saved"),
      design_tokens: z.looseObject({}).describe("Those of the latest session that has any"),
      source_urls: z.array(z.string()).describe("The pages that they came from"),
      last_updated: z.string().describe("When a session last changed"),
      screenshot_urls: z.record(z.string(), z.string()).optional().describe("A link for each screenshot path"),
    }),
  )
  .handler(async ({ input, context }) => {
    const { merged, screenshots } = await readLibrary(context.project.id);
    if (!input.withScreenshots) return merged;
    const mentioned = JSON.stringify(merged.elements);
    const links = screenshots
      .filter(({ name }) => mentioned.includes(SCREENSHOT_FOLDER + name))
      .map(async (file) => [SCREENSHOT_FOLDER + file.name, await fileUrl(file)]);
    return { ...merged, screenshot_urls: Object.fromEntries(await Promise.all(links)) };
  });
