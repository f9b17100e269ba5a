import * as z from "zod";
import { projectOperation } from "../access";
import { ensureDefaultProject } from "../membership";
import { ProjectRef, Role } from "../schemas";
import { assertOrdinaryMember, changeTeamAsOwner } from "../team";

export const changeRole = projectOperation({ role: "owner", browserOnly: true })
  .route({ summary: "Change a member's role; making them the owner makes you an editor" })
  .input(z.object({ project: ProjectRef, memberId: z.guid(), role: Role }))
  .output(z.object({ role: Role }))
  .handler(({ input: { memberId, role }, context }) =>
    changeTeamAsOwner(context, async (tx) => {
      const projectId = context.project.id;
      await assertOrdinaryMember(tx, projectId, memberId);
      if (role === "owner") await tx.membership.updateMany({ where: { projectId, role }, data: { role: "editor" } });
      // A call that names no project must not go to one in which its caller cannot write.
      const data = role === "viewer" ? { role, isDefault: false } : { role };
      await tx.membership.updateMany({ where: { projectId, userId: memberId }, data });
      await ensureDefaultProject(tx, memberId);
      return { role };
    }),
  );
