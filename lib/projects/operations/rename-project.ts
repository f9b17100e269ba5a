import * as z from "zod";
import { db } from "@/lib/platform/database";
import { projectOperation } from "../access";
import { Project, ProjectName, ProjectRef } from "../schemas";

export const renameProject = projectOperation({ role: "owner" })
  .route({ method: "PATCH", path: "/project", summary: "Rename a project" })
  .input(z.object({ project: ProjectRef, name: ProjectName }))
  .output(Project)
  .handler(async ({ input: { name }, context: { project } }) => {
    await db().project.update({ where: { id: project.id }, data: { name } });
    return { ...project, name };
  });
