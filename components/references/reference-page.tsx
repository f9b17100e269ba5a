import Link from "next/link";
import { redirect } from "next/navigation";
import { loadProject } from "@/components/projects/load-project";
import { Button } from "@/components/ui/button";
import { cn } from "@/components/ui/cn";
import { Notice } from "@/components/ui/notice";
import { Page, PageHeader } from "@/components/ui/page";
import { RelativeTime } from "@/components/ui/relative-time";
import { serverApi } from "@/lib/surfaces/dashboard/server";
import { DeleteButton } from "./delete-button";
import { Picker } from "./picker";
import { SessionContents } from "./session-contents";
import { ORIGIN_WORDS } from "./words";

export async function ReferencePage({ projectId, referenceId }: { projectId: string; referenceId: string }) {
  const [{ canEdit }, reference] = await Promise.all([
    loadProject(projectId),
    serverApi.references.get({ referenceId }),
  ]);
  if (reference.projectId !== projectId) redirect(`/p/${reference.projectId}/references/${referenceId}`);
  const { site, sourceUrl, number, origin, createdAt, page, outline, warnings } = reference;
  return (
    <Page>
      <PageHeader
        title={site}
        back={{ href: `/p/${projectId}/references`, label: "References" }}
        description={
          <>
            Session {number} · {ORIGIN_WORDS[origin]} <RelativeTime date={createdAt} /> from {sourceUrl.slice(0, 120)}
          </>
        }
        actions={
          <>
            <Button asChild>
              <Link href={`/p/${projectId}/brand`}>Open the brand</Link>
            </Button>
            {canEdit && <DeleteButton referenceId={referenceId} number={number} />}
          </>
        }
      />
      {warnings.length > 0 && <Notice tone="warning" title={warnings.join("\n")} />}
      <div className={cn("grid grid-cols-1 items-start gap-8", page && "lg:grid-cols-[3fr_2fr]")}>
        {page && <Picker referenceId={referenceId} page={page} outline={outline} />}
        <SessionContents reference={reference} />
      </div>
    </Page>
  );
}
