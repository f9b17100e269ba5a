import * as z from "zod";
import { AppError } from "@/lib/platform/errors";
import { projectOperation } from "../access";
import { Address, GuestRole, ProjectRef } from "../schemas";
import { changeTeamAsOwner, oldestKept } from "../team";

const LARGEST_TEAM = 200;

export const inviteMember = projectOperation({ role: "owner", browserOnly: true })
  .route({ summary: "Invite someone by address, or change their invitation" })
  .input(z.object({ project: ProjectRef, email: Address, role: GuestRole }))
  .output(z.object({ invitationId: z.string() }))
  .handler(({ input: { email, role }, context }) =>
    changeTeamAsOwner(context, async (tx) => {
      const projectId = context.project.id;
      if (await tx.membership.count({ where: { projectId, user: { email } } })) {
        throw new AppError("CONFLICT", `${email} is already a member.`, {
          suggestions: ["Change their role in the list of members."],
        });
      }
      const others = { projectId, email: { not: email }, createdAt: { gte: oldestKept() } };
      const size =
        (await tx.membership.count({ where: { projectId } })) + (await tx.invitation.count({ where: others }));
      if (size >= LARGEST_TEAM) {
        throw new AppError("CONFLICT", `A project has at most ${LARGEST_TEAM} members and invitations.`, {
          suggestions: ["Withdraw an invitation, or remove a member."],
        });
      }
      const data = { role, inviterId: context.caller.userId, createdAt: new Date() };
      const { id } = await tx.invitation.upsert({
        where: { projectId_email: { projectId, email } },
        create: { projectId, email, ...data },
        update: data,
      });
      return { invitationId: id };
    }),
  );
