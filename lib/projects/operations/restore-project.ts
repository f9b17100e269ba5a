import * as z from "zod";
import { AppError } from "@/lib/platform/errors";
import { userOperation } from "@/lib/platform/operation";
import { KEPT_DAYS, Role } from "../schemas";
import { changeTeam, oldestKept } from "../team";

const Members = z.array(z.object({ userId: z.string(), role: Role }));

export const restoreProject = userOperation({ scope: "write", browserOnly: true })
  .route({ summary: "Restore a deleted project, with its members" })
  .input(z.object({ deletedProjectId: z.guid() }))
  .output(z.object({ id: z.string() }))
  .handler(({ input: { deletedProjectId: projectId }, context: { caller } }) =>
    changeTeam(projectId, async (tx) => {
      const where = { projectId, ownerId: caller.userId, createdAt: { gte: oldestKept() } };
      const deletion = await tx.projectDeletion.findFirst({ where });
      if (!deletion) {
        throw new AppError("NOT_FOUND", `You have deleted no such project in the last ${KEPT_DAYS} days.`, {
          suggestions: ["Reload: it may be restored already."],
        });
      }
      const members = Members.parse(deletion.members);
      const users = await tx.user.findMany({ where: { id: { in: members.map(({ userId }) => userId) } } });
      const remaining = members.filter(({ userId }) => users.some(({ id }) => id === userId));
      await tx.membership.createMany({ data: remaining.map((member) => ({ ...member, projectId })) });
      await tx.projectDeletion.deleteMany({ where });
      return { id: projectId };
    }),
  );
