import * as z from "zod";
import { db } from "@/lib/platform/database";
import { projectOperation } from "@/lib/projects";
import { ProjectRef } from "@/lib/projects/schemas";
import { BaseVersion, BrandPath, BrandResult, ProposalId } from "../schemas";
import { applyReference, isHandEdited } from "../versions/changes";
import { takeProposal } from "../versions/offers";
import { toResult } from "../versions/read";
import { pathsIn } from "../versions/state";
import { addVersion, lockBrand } from "../versions/store";

export const acceptBrandProposal = projectOperation({ role: "editor" })
  .route({
    method: "POST",
    path: "/brand/proposal/accept",
    summary: "Accept the proposed change",
    description: "Takes what the latest reference found. A hand edit is replaced only if `paths` names it.",
  })
  .input(
    z.object({
      paths: z.array(BrandPath).optional().describe("The parts to take; omit for all but hand edits"),
      proposalId: ProposalId,
      project: ProjectRef,
      baseVersion: BaseVersion,
    }),
  )
  .output(BrandResult)
  .handler(async ({ input, context: { project, caller } }) => {
    const accepted = await db().$transaction(async (tx) => {
      const current = await lockBrand(tx, project.id, input.baseVersion);
      const { source, change } = await takeProposal(tx, project.id, input.proposalId);
      const paths = pathsIn(change).filter((path) => input.paths?.includes(path) ?? !isHandEdited(current.state, path));
      const state = applyReference(current.state, change, source, paths);
      return addVersion(tx, current, state, {
        projectId: project.id,
        userId: caller.userId,
        kind: "reference",
        source,
      });
    });
    return toResult(accepted);
  });
