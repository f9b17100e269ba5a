import { cache } from "react";
import { readPreferences } from "@/components/shell/read-preferences";
import type { Project } from "@/lib/projects/schemas";
import { serverApi } from "@/lib/surfaces/dashboard/server";
import type { OpenProject } from "./project-context";

export const loadProject = cache(async (projectId: string): Promise<OpenProject> => {
  const project = await serverApi.projects.get({ project: projectId });
  return { ...project, canEdit: project.role !== "viewer" };
});

/** All of the user's projects by name, and `home`: the one last opened in this browser, or else their default. */
export const loadProjects = cache(async (): Promise<{ projects: Project[]; home: Project }> => {
  const projects: Project[] = [];
  let cursor: string | undefined;
  do {
    const page = await serverApi.projects.list({ cursor });
    projects.push(...page.projects);
    cursor = page.nextCursor;
  } while (cursor);
  projects.sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));

  const { lastProjectId } = await readPreferences();
  const home = projects.find(({ id }) => id === lastProjectId) ?? (await serverApi.projects.get({}));
  return { projects, home };
});
