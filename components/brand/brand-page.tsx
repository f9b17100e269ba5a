import { loadProject } from "@/components/projects/load-project";
import { Badge } from "@/components/ui/badge";
import { Page, PageHeader } from "@/components/ui/page";
import { serverApi } from "@/lib/surfaces/dashboard/server";
import { BrandEditor } from "./brand-editor";
import { BrandHistory } from "./brand-history";
import { DefaultNotice } from "./default-notice";
import { ExportDialog } from "./export-dialog";
import { FontFaces } from "./font-faces";
import { ImportDialog } from "./import-dialog";
import { ProposalCard } from "./proposal-card";

export async function BrandPage({ projectId }: { projectId: string }) {
  const [{ canEdit }, details, history] = await Promise.all([
    loadProject(projectId),
    serverApi.brand.details({ project: projectId }),
    serverApi.brand.listVersions({ project: projectId }),
  ]);
  const { brand, version, proposal } = details;
  return (
    <Page>
      <FontFaces files={details.fontFiles} />
      <PageHeader
        title="Brand"
        status={<Badge>{version === 0 ? "Default" : `Version ${version}`}</Badge>}
        description="What this project's apps and ads wear."
        actions={
          <>
            <ExportDialog brand={brand} />
            {canEdit && <ImportDialog />}
          </>
        }
      />
      {version === 0 && canEdit && <DefaultNotice />}
      {proposal && (
        <ProposalCard key={`${proposal.id} ${version}`} proposal={proposal} brand={brand} version={version} />
      )}
      <BrandEditor details={details} />
      {version > 0 && <BrandHistory key={version} firstPage={history} version={version} />}
    </Page>
  );
}
