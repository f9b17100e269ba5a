import { AppWindow, ArrowRight, Megaphone } from "lucide-react";
import Link from "next/link";
import { CampaignTable } from "@/components/campaigns/dashboard/campaign-table";
import { ExampleAppButton } from "@/components/factory/example-app-button";
import { RunTable } from "@/components/factory/run-table";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Page, PageHeader, Section } from "@/components/ui/page";
import { serverApi } from "@/lib/surfaces/dashboard/server";
import { loadProject } from "../load-project";
import { BrandSummary } from "./brand-summary";
import { ExampleCampaignButton } from "./example-buttons";
import { FirstSteps } from "./first-steps";
import { LatestAds } from "./latest-ads";

const RECENT = 3;

export async function Overview({ projectId: project }: { projectId: string }) {
  const [{ name, canEdit }, brand, { runs }, { campaigns }] = await Promise.all([
    loadProject(project),
    serverApi.brand.details({ project }),
    serverApi.factory.list({ project }),
    serverApi.campaigns.getCampaignHistory({ project }),
  ]);
  const href = `/p/${project}`;
  const isStarting = canEdit && runs.length === 0 && campaigns.length === 0;
  const latestWithAds = campaigns.find(({ ads }) => ads > 0);

  return (
    <Page>
      <PageHeader
        title={name}
        status={!canEdit && <Badge>View only</Badge>}
        description="One brand, and the apps and ads that wear it."
      />
      {isStarting && <FirstSteps projectId={project} hasBrand={brand.version > 0} />}
      <Section
        title="Brand"
        actions={<More href={`${href}/brand`}>{brand.proposal ? "See a proposed change" : "Open brand"}</More>}
      >
        <BrandSummary details={brand} projectName={name} />
      </Section>
      {!isStarting && (
        <>
          <Section title="Apps" actions={<More href={`${href}/apps`}>All apps</More>}>
            {runs.length > 0 ? (
              <RunTable runs={runs.slice(0, RECENT)} />
            ) : (
              <EmptyState
                icon={AppWindow}
                title="No apps yet"
                description="An OpenAPI document becomes a working app in this brand."
                className="py-8"
              >
                {canEdit && <ExampleAppButton />}
              </EmptyState>
            )}
          </Section>
          <Section title="Campaigns" actions={<More href={`${href}/campaigns`}>All campaigns</More>}>
            {campaigns.length > 0 ? (
              <CampaignTable campaigns={campaigns.slice(0, RECENT)} />
            ) : (
              <EmptyState
                icon={Megaphone}
                title="No campaigns yet"
                description="A one-line brief becomes copy and ads in this brand."
                className="py-8"
              >
                {canEdit && <ExampleCampaignButton />}
              </EmptyState>
            )}
            {latestWithAds && <LatestAds campaign={latestWithAds} />}
          </Section>
        </>
      )}
    </Page>
  );
}

function More({ href, children }: { href: string; children: string }) {
  return (
    <Button variant="ghost" size="sm" className="-mr-2.5" asChild>
      <Link href={href}>
        {children}
        <ArrowRight />
      </Link>
    </Button>
  );
}
