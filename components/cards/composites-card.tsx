import { AdsPanel } from "@/components/campaigns/pictures/ads-panel";
import { MixedMediaResult } from "@/lib/campaigns/results";
import { CampaignCard } from "./campaign-card";
import type { CardDefinition } from "./card";

export const compositesCard: CardDefinition<MixedMediaResult> = {
  working: "Making the ads",
  schema: MixedMediaResult,
  render: (result, host) => (
    <CampaignCard title="Ads" result={result} host={host}>
      {(latest) => <AdsPanel {...(latest ?? result)} />}
    </CampaignCard>
  ),
};
