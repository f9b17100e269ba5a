import { ImagesPanel } from "@/components/campaigns/pictures/images-panel";
import { ImagesResult } from "@/lib/campaigns/results";
import { CampaignCard } from "./campaign-card";
import type { CardDefinition } from "./card";

export const imagesCard: CardDefinition<ImagesResult> = {
  working: "Making the images",
  schema: ImagesResult,
  render: (result, host) => (
    <CampaignCard title="Ad images" result={result} host={host}>
      {(latest) => <ImagesPanel {...(latest ?? result)} />}
    </CampaignCard>
  ),
};
