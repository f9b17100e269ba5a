import * as z from "zod";
import { db } from "@/lib/platform/database";
import { projectOperation } from "../access";
import { ProjectRef, Role } from "../schemas";

const Member = z.object({ userId: z.string(), name: z.string(), email: z.string().nullable(), role: Role });

export const listMembers = projectOperation({ role: "viewer", browserOnly: true })
  .route({ summary: "List a project's members" })
  .input(z.object({ project: ProjectRef }))
  .output(z.object({ members: z.array(Member) }))
  .handler(async ({ context }) => {
    const memberships = await db().membership.findMany({
      where: { projectId: context.project.id },
      include: { user: true },
      orderBy: [{ role: "asc" }, { createdAt: "asc" }],
    });
    return {
      members: memberships.map(({ user, role }) => ({ userId: user.id, name: user.name, email: user.email, role })),
    };
  });
