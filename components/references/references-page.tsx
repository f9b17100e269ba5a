import { ScanSearch } from "lucide-react";
import Link from "next/link";
import { loadProject } from "@/components/projects/load-project";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { Page, PageHeader, Section } from "@/components/ui/page";
import { serverApi } from "@/lib/surfaces/dashboard/server";
import { CaptureForm } from "./capture-form";
import { ExportButton } from "./export-button";
import { ImportDrop } from "./import-drop";
import { ReferenceCard } from "./reference-card";

export async function ReferencesPage({ projectId: project, cursor }: { projectId: string; cursor?: string }) {
  const [{ canEdit }, { references, nextCursor }, { version }] = await Promise.all([
    loadProject(project),
    serverApi.references.list({ project, cursor }),
    serverApi.brand.get({ project }),
  ]);
  const href = `/p/${project}/references`;
  const howToAdd = canEdit
    ? "Capture your site above, or import a file."
    : "They appear here when an editor adds them.";
  return (
    <Page>
      <PageHeader
        title="References"
        description="The pages that your brand is read from, with the evidence for each value."
        actions={references.length > 0 && <ExportButton />}
      />
      {canEdit && (
        <Card className="grid grid-cols-1 gap-x-8 gap-y-5 p-5 md:grid-cols-[3fr_2fr]">
          <CaptureForm hasBrand={version > 0} />
          <ImportDrop />
        </Card>
      )}
      <Section title="Sessions">
        {references.length === 0 ? (
          <EmptyState
            icon={ScanSearch}
            title="No references yet"
            description={`${howToAdd} Agents can save them too.`}
          />
        ) : (
          <div className="grid grid-cols-1 gap-4 sm:grid-cols-2 lg:grid-cols-3">
            {references.map((reference) => (
              <ReferenceCard key={reference.id} reference={reference} href={`${href}/${reference.id}`} />
            ))}
          </div>
        )}
        {nextCursor && (
          <Button asChild className="self-end">
            <Link href={{ pathname: href, query: { cursor: nextCursor } }}>Older sessions</Link>
          </Button>
        )}
      </Section>
    </Page>
  );
}
