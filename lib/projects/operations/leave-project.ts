import * as z from "zod";
import { userOperation } from "@/lib/platform/operation";
import { findProject } from "../membership";
import { changeTeam, dropMember } from "../team";

// It changes the caller's own membership rather than the project, so a viewer may do it.
export const leaveProject = userOperation({ scope: "write", browserOnly: true })
  .route({ summary: "Leave a project" })
  .input(z.object({ project: z.string().min(1) }))
  .output(z.object({ id: z.string() }))
  .handler(async ({ input, context: { caller } }) => {
    const { id } = await findProject(caller.userId, input.project);
    await changeTeam(id, (tx) => dropMember(tx, id, caller.userId));
    return { id };
  });
