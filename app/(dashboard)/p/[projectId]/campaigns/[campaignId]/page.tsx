import { notFound } from "next/navigation";
import { CampaignStudio } from "@/components/campaigns/dashboard/campaign-studio";
import { loadWholeCampaign } from "@/components/campaigns/tools";
import { serverApi } from "@/lib/surfaces/dashboard/server";

export const metadata = { title: "Campaign" };

export default async function CampaignPage({ params }: { params: Promise<{ projectId: string; campaignId: string }> }) {
  const { projectId, campaignId } = await params;
  const campaign = await loadWholeCampaign(serverApi.campaigns.getCampaign, campaignId);
  if (campaign.projectId !== projectId) notFound();
  return <CampaignStudio key={campaignId} first={campaign} />;
}
