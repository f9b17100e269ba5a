import * as z from "zod";
import { db } from "@/lib/platform/database";
import { AppError } from "@/lib/platform/errors";
import { userOperation } from "@/lib/platform/operation";
import { changeTeam, oldestKept } from "../team";

function noSuchInvitation(): never {
  throw new AppError("NOT_FOUND", "You have no such invitation: it may have been withdrawn, or have expired.", {
    suggestions: ["Ask the project's owner for a new one."],
  });
}

export const answerInvitation = userOperation({ scope: "write", browserOnly: true })
  .route({ summary: "Accept or decline an invitation" })
  .input(z.object({ invitationId: z.guid(), accept: z.boolean() }))
  .output(z.object({ projectId: z.string() }))
  .handler(async ({ input: { invitationId, accept }, context: { caller } }) => {
    const { id: userId, email } = await db().user.findUniqueOrThrow({ where: { id: caller.userId } });
    const where = { id: invitationId, email: email ?? noSuchInvitation(), createdAt: { gte: oldestKept() } };
    const { projectId } = (await db().invitation.findFirst({ where })) ?? noSuchInvitation();
    await changeTeam(projectId, async (tx) => {
      // Read again in turn, since it may just have been withdrawn or changed.
      const { role } = (await tx.invitation.findFirst({ where })) ?? noSuchInvitation();
      await tx.invitation.deleteMany({ where });
      if (accept) await tx.membership.createMany({ data: { projectId, userId, role }, skipDuplicates: true });
    });
    return { projectId };
  });
