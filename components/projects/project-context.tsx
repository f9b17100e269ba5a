"use client";

import { createContext, type ReactNode, use, useEffect } from "react";
import { PROJECT_COOKIE, savePreference } from "@/components/shell/preferences";
import type { Project } from "@/lib/projects/schemas";

export interface OpenProject extends Project {
  canEdit: boolean;
}

const ProjectContext = createContext<OpenProject | undefined>(undefined);

export function ProjectProvider({ project, children }: { project: OpenProject; children: ReactNode }) {
  useEffect(() => savePreference(PROJECT_COOKIE, project.id), [project.id]);
  return <ProjectContext value={project}>{children}</ProjectContext>;
}

export function useProject(): OpenProject {
  const project = use(ProjectContext);
  if (!project) throw new Error("useProject() works only below /p/[projectId].");
  return project;
}
