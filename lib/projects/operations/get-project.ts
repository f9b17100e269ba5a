import * as z from "zod";
import { projectOperation } from "../access";
import { Project, ProjectRef } from "../schemas";

export const getProject = projectOperation({ role: "viewer" })
  .route({ method: "GET", path: "/project", summary: "Get a project" })
  .input(z.object({ project: ProjectRef }))
  .output(Project)
  .handler(({ context }) => context.project);
