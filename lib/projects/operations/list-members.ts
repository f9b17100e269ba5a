import * as z from "zod";
import { db } from "@/lib/platform/database";
import { projectOperation } from "../access";
import { GuestRole, Member, ProjectRef, SentInvitation } from "../schemas";
import { oldestKept } from "../team";

export const listMembers = projectOperation({ role: "viewer", browserOnly: true })
  .route({ summary: "List a project's members and open invitations" })
  .input(z.object({ project: ProjectRef }))
  .output(z.object({ members: z.array(Member), invitations: z.array(SentInvitation) }))
  .handler(async ({ context: { project } }) => {
    const memberships = await db().membership.findMany({
      where: { projectId: project.id },
      include: { user: true },
      orderBy: [{ role: "asc" }, { createdAt: "asc" }],
    });
    const invitations = await db().invitation.findMany({
      where: { projectId: project.id, createdAt: { gte: oldestKept() } },
      orderBy: { createdAt: "asc" },
    });
    return {
      members: memberships.map(({ user, role }) => ({ userId: user.id, name: user.name, email: user.email, role })),
      invitations: invitations.map(({ id, email, role }) => ({ id, email, role: GuestRole.parse(role) })),
    };
  });
