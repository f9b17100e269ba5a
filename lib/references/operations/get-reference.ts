import * as z from "zod";
import { db } from "@/lib/platform/database";
import { projectOperation } from "@/lib/projects";
import { OutlineItem, Reference, ReferenceId } from "../schemas";
import { describeSession, loadSession, viaReference } from "../store/sessions";

export const getReference = projectOperation({ role: "viewer", via: viaReference })
  .route({
    method: "GET",
    path: "/references/{referenceId}",
    summary: "Read a reference",
    description: "One session, with the evidence for what it says about the brand.",
  })
  .input(z.object({ referenceId: ReferenceId }))
  .output(
    Reference.extend({
      projectId: z.string().describe("The project that it is in"),
      outline: z.array(OutlineItem).describe("For a capture, the elements that can be picked"),
    }),
  )
  .handler(async ({ input }) => {
    const { row, outline } = await loadSession(db(), input.referenceId);
    return { ...(await describeSession(row)), projectId: row.projectId, outline };
  });
