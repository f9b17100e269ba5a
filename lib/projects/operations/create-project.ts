import * as z from "zod";
import { db } from "@/lib/platform/database";
import { userOperation } from "@/lib/platform/operation";
import { addProject } from "../membership";
import { Project, ProjectName } from "../schemas";

export const createProject = userOperation({ scope: "write", tool: { name: "create_project", toolset: "projects" } })
  .route({
    method: "POST",
    path: "/projects",
    summary: "Create a project",
    description:
      "Makes a project, which holds one brand with its references, apps and campaigns. Use it for a new product; " +
      "check list_projects first, since names need not be unique. Next, give it a brand with capture_reference.",
  })
  .input(z.object({ name: ProjectName }))
  .output(Project)
  .handler(({ input, context }) => addProject(db(), context.caller.userId, input.name));
