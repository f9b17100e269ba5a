import * as z from "zod";
import { projectOperation } from "../access";
import { ensureDefaultProject } from "../membership";
import { changeTeamAsOwner } from "../team";

export const deleteProject = projectOperation({ role: "owner", browserOnly: true })
  .route({ summary: "Delete a project, which its owner can restore for a time" })
  .input(z.object({ project: z.string().trim().min(1) }))
  .output(z.object({ id: z.string() }))
  .handler(({ context }) =>
    changeTeamAsOwner(context, async (tx) => {
      const where = { projectId: context.project.id };
      const members = await tx.membership.findMany({
        where,
        select: { userId: true, role: true },
        orderBy: { userId: "asc" },
      });
      // Every way in goes through a membership, so setting those aside hides all of the project.
      await tx.projectDeletion.create({ data: { ...where, ownerId: context.caller.userId, members } });
      await tx.membership.deleteMany({ where });
      await tx.invitation.deleteMany({ where });
      for (const { userId } of members) await ensureDefaultProject(tx, userId);
      return { id: context.project.id };
    }),
  );
