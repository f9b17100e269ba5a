import { Download } from "lucide-react";
import { InviteMember } from "@/components/team/invite-member";
import { MemberTable } from "@/components/team/member-table";
import { ActionRow } from "@/components/ui/action-row";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Page, PageHeader, Section } from "@/components/ui/page";
import { LabelledSnippet } from "@/components/ui/snippet";
import { serverApi, serverFacts } from "@/lib/surfaces/dashboard/server";
import { loadProject } from "./load-project";
import { PartWithProject } from "./part-with-project";
import { RenameProjectForm } from "./rename-project-form";

export async function ProjectSettings({ projectId }: { projectId: string }) {
  const project = await loadProject(projectId);
  const [team, { hasGoogleSignIn }] = await Promise.all([serverApi.team.list({ project: project.id }), serverFacts()]);
  const isOwner = project.role === "owner";
  return (
    <Page>
      <PageHeader title="Settings" description="The project's name, and who can work in it." />
      <Section title="General">
        <Card className="grid grid-cols-1 gap-x-8 gap-y-5 p-5 md:grid-cols-2">
          <RenameProjectForm />
          <LabelledSnippet
            title="Project ID"
            text={project.id}
            label="project ID"
            hint="Stays the same when the name changes."
          />
        </Card>
      </Section>
      <Section title="Members" actions={isOwner && <InviteMember hasGoogleSignIn={hasGoogleSignIn} />}>
        <MemberTable {...team} canManage={isOwner} />
      </Section>
      <Section title="Data">
        <Card>
          <ActionRow
            title="Export this project"
            description="One ZIP of its brand, references, apps, campaigns and intents."
          >
            <Button asChild>
              <a href={`/api/projects/${project.id}/export`} download>
                <Download />
                Export
              </a>
            </Button>
          </ActionRow>
          <PartWithProject />
        </Card>
      </Section>
    </Page>
  );
}
