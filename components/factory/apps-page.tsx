import { AppWindow } from "lucide-react";
import Link from "next/link";
import { loadProject } from "@/components/projects/load-project";
import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Page, PageHeader, Section } from "@/components/ui/page";
import { serverApi } from "@/lib/surfaces/dashboard/server";
import { ExampleAppButton } from "./example-app-button";
import { NewAppForm } from "./new-app-form";
import { RunTable } from "./run-table";

export async function AppsPage({ projectId, cursor }: { projectId: string; cursor?: string }) {
  const [{ canEdit }, { runs, nextCursor }] = await Promise.all([
    loadProject(projectId),
    serverApi.factory.list({ project: projectId, cursor }),
  ]);
  const href = `/p/${projectId}/apps`;
  return (
    <Page>
      <PageHeader title="Apps" description="Turn an OpenAPI document into a working React or HTMX app in your brand." />
      {canEdit && !cursor && <NewAppForm />}
      <Section title={cursor ? "Older runs" : "Runs"}>
        {runs.length > 0 ? (
          <RunTable runs={runs} />
        ) : (
          <EmptyState
            icon={AppWindow}
            title="No apps yet"
            description={
              canEdit
                ? "No document at hand? Try the API of Fernway, an invented plant care service."
                : "Apps appear here when an editor generates them."
            }
          >
            {canEdit && <ExampleAppButton />}
          </EmptyState>
        )}
        {(cursor || nextCursor) && (
          <nav aria-label="Pages of runs" className="flex gap-2">
            {cursor && (
              <Button asChild>
                <Link href={href}>Newest runs</Link>
              </Button>
            )}
            {nextCursor && (
              <Button asChild className="ml-auto">
                <Link href={{ pathname: href, query: { cursor: nextCursor } }}>Older runs</Link>
              </Button>
            )}
          </nav>
        )}
      </Section>
    </Page>
  );
}
