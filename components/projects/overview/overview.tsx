import { Page, PageHeader } from "@/components/ui/page";
import { loadProject } from "../load-project";

export async function Overview({ projectId }: { projectId: string }) {
  const project = await loadProject(projectId);
  return (
    <Page>
      <PageHeader title={project.name} description="One brand, and the apps and ads that wear it." />
    </Page>
  );
}
