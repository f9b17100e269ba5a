import Link from "next/link";
import { campaignPath } from "@/components/campaigns/dashboard/paths";
import type { CampaignSummary } from "@/lib/campaigns/results";
import { serverApi } from "@/lib/surfaces/dashboard/server";

const MOST_SHOWN = 6;

export async function LatestAds({ campaign: { id, projectId, name } }: { campaign: CampaignSummary }) {
  const { assets } = await serverApi.campaigns.getCampaign({ campaignId: id });
  return (
    <Link
      href={campaignPath(projectId, id)}
      aria-label={`Ads of ${name}`}
      className="flex gap-3 overflow-x-auto rounded-lg border bg-muted/60 p-3"
    >
      {assets.slice(0, MOST_SHOWN).map((ad) => (
        <img
          key={ad.id}
          src={ad.compositeUrl}
          alt=""
          width={ad.dimensions.width}
          height={ad.dimensions.height}
          loading="lazy"
          className="h-40 w-auto max-w-none shrink-0 rounded-md"
        />
      ))}
    </Link>
  );
}
