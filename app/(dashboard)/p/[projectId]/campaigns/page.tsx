import { CampaignHistory } from "@/components/campaigns/dashboard/campaign-history";
import { NewCampaign } from "@/components/campaigns/dashboard/new-campaign";
import { Page, PageHeader } from "@/components/ui/page";
import { serverApi } from "@/lib/surfaces/dashboard/server";

export const metadata = { title: "Campaigns" };

export default async function CampaignsPage({ params }: { params: Promise<{ projectId: string }> }) {
  const history = await serverApi.campaigns.getCampaignHistory({ project: (await params).projectId });
  return (
    <Page>
      <PageHeader title="Campaigns" description="From a brief to checked ads in your brand, ready to upload." />
      <NewCampaign />
      <CampaignHistory first={history} />
    </Page>
  );
}
