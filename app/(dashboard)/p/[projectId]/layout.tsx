import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { loadProject } from "@/components/projects/load-project";
import { ProjectProvider } from "@/components/projects/project-context";

interface Props {
  params: Promise<{ projectId: string }>;
  children: ReactNode;
}

export async function generateMetadata({ params }: Props) {
  const { name } = await loadProject((await params).projectId);
  return { title: { default: name, template: `%s · ${name} · Launchloom` } };
}

export default async function Layout(props: Props) {
  const { projectId } = await props.params;
  const project = await loadProject(projectId);
  // Operations also find a project by its name, but the navigation knows it by its id.
  if (project.id !== projectId) redirect(`/p/${project.id}`);
  return <ProjectProvider project={project}>{props.children}</ProjectProvider>;
}
