import * as z from "zod";
import { db } from "@/lib/platform/database";
import { projectOperation } from "@/lib/projects";
import { ProjectRef } from "@/lib/projects/schemas";
import { BrandResult, ProposalId } from "../schemas";
import { takeProposal } from "../versions/offers";
import { toResult } from "../versions/read";
import { lockBrand } from "../versions/store";

export const dismissBrandProposal = projectOperation({ role: "editor" })
  .route({
    method: "POST",
    path: "/brand/proposal/dismiss",
    summary: "Dismiss the proposed change",
    description: "The brand stays as it is, and so does the reference that made the proposal.",
  })
  .input(z.object({ proposalId: ProposalId, project: ProjectRef }))
  .output(BrandResult)
  .handler(async ({ input, context: { project } }) => {
    const current = await db().$transaction(async (tx) => {
      const locked = await lockBrand(tx, project.id);
      await takeProposal(tx, project.id, input.proposalId);
      return locked;
    });
    return toResult(current);
  });
