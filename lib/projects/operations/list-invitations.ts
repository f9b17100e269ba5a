import * as z from "zod";
import { db } from "@/lib/platform/database";
import { userOperation } from "@/lib/platform/operation";
import { GuestRole, ReceivedInvitation } from "../schemas";
import { oldestKept } from "../team";

const NEWEST = 20;

export const listInvitations = userOperation({ scope: "read", browserOnly: true })
  .route({ summary: "List the invitations that wait for your answer" })
  .output(z.object({ invitations: z.array(ReceivedInvitation) }))
  .handler(async ({ context: { caller } }) => {
    const { email } = await db().user.findUniqueOrThrow({ where: { id: caller.userId } });
    if (!email) return { invitations: [] };
    const found = await db().invitation.findMany({
      where: { email, createdAt: { gte: oldestKept() } },
      include: { project: true, inviter: true },
      orderBy: { createdAt: "desc" },
      take: NEWEST,
    });
    return {
      invitations: found.map(({ id, project, inviter, role }) => ({
        id,
        projectName: project.name,
        from: inviter.email ?? inviter.name,
        role: GuestRole.parse(role),
      })),
    };
  });
