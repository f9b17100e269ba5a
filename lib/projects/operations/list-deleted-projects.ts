import * as z from "zod";
import { db } from "@/lib/platform/database";
import { userOperation } from "@/lib/platform/operation";
import { DeletedProject } from "../schemas";
import { oldestKept } from "../team";

export const listDeletedProjects = userOperation({ scope: "read", browserOnly: true })
  .route({ summary: "List the projects that you can still restore" })
  .output(z.object({ projects: z.array(DeletedProject) }))
  .handler(async ({ context: { caller } }) => {
    const deletions = await db().projectDeletion.findMany({
      where: { ownerId: caller.userId, createdAt: { gte: oldestKept() } },
      include: { project: true },
      orderBy: { createdAt: "desc" },
    });
    return {
      projects: deletions.map(({ project, createdAt }) => ({ ...project, deletedAt: createdAt.toISOString() })),
    };
  });
