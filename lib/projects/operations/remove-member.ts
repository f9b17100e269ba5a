import * as z from "zod";
import { projectOperation } from "../access";
import { ProjectRef } from "../schemas";
import { changeTeamAsOwner, dropMember } from "../team";

export const removeMember = projectOperation({ role: "owner", browserOnly: true })
  .route({ summary: "Remove a member" })
  .input(z.object({ project: ProjectRef, memberId: z.guid() }))
  .output(z.object({ memberId: z.string() }))
  .handler(async ({ input: { memberId }, context }) => {
    await changeTeamAsOwner(context, (tx) => dropMember(tx, context.project.id, memberId));
    return { memberId };
  });
