import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { loadProject } from "@/components/projects/load-project";
import { ProjectProvider } from "@/components/projects/project-context";

export default async function Layout(props: { params: Promise<{ projectId: string }>; children: ReactNode }) {
  const { projectId } = await props.params;
  const project = await loadProject(projectId);
  // Operations also find a project by its name, but the navigation knows it by its id.
  if (project.id !== projectId) redirect(`/p/${project.id}`);
  return <ProjectProvider project={project}>{props.children}</ProjectProvider>;
}
