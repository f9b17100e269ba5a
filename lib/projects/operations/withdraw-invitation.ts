import * as z from "zod";
import { AppError } from "@/lib/platform/errors";
import { projectOperation } from "../access";
import { ProjectRef } from "../schemas";
import { changeTeamAsOwner } from "../team";

export const withdrawInvitation = projectOperation({ role: "owner", browserOnly: true })
  .route({ summary: "Withdraw an invitation" })
  .input(z.object({ project: ProjectRef, invitationId: z.guid() }))
  .output(z.object({ invitationId: z.string() }))
  .handler(({ input: { invitationId }, context }) =>
    changeTeamAsOwner(context, async (tx) => {
      const { count } = await tx.invitation.deleteMany({ where: { id: invitationId, projectId: context.project.id } });
      if (count > 0) return { invitationId };
      throw new AppError("NOT_FOUND", "The project has no such invitation.", {
        suggestions: ["Reload: it may have been answered."],
      });
    }),
  );
