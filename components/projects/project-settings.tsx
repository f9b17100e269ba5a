import { serverApi } from "@/lib/surfaces/dashboard/server";
import { Avatar } from "@/components/ui/avatar";
import { Card } from "@/components/ui/card";
import { Page, PageHeader, Section } from "@/components/ui/page";
import { LabelledSnippet } from "@/components/ui/snippet";
import { Table, Td, Th, Tr } from "@/components/ui/table";
import { loadProject } from "./load-project";
import { RenameProjectForm } from "./rename-project-form";

const ROLES = {
  owner: { label: "Owner", rights: "Manages the project and all that is in it" },
  editor: { label: "Editor", rights: "Changes the brand, and makes apps and ads" },
  viewer: { label: "Viewer", rights: "Sees and downloads everything" },
};

export async function ProjectSettings({ projectId }: { projectId: string }) {
  const project = await loadProject(projectId);
  const { members } = await serverApi.team.list({ project: project.id });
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
      <Section title="Members">
        <Table
          label="Members"
          head={
            <>
              <Th>Member</Th>
              <Th className="w-24 md:w-32">Role</Th>
              <Th className="w-88 max-md:hidden">Access</Th>
            </>
          }
        >
          {members.map(({ userId, name, email, role }) => (
            <Tr key={userId}>
              <Td>
                <span className="flex items-center gap-2.5">
                  <Avatar name={name} />
                  <span className="truncate">
                    <span className="mr-2 font-medium">{name}</span>
                    {email !== name && (
                      <span className="text-muted-foreground max-sm:block max-sm:truncate max-sm:text-xs">{email}</span>
                    )}
                  </span>
                </span>
              </Td>
              <Td>{ROLES[role].label}</Td>
              <Td className="text-muted-foreground max-md:hidden">{ROLES[role].rights}</Td>
            </Tr>
          ))}
        </Table>
      </Section>
    </Page>
  );
}
