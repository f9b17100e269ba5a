import { AdsPanel } from "@/components/campaigns/pictures/ads-panel";
import { MixedMediaResult } from "@/lib/campaigns/results";
import type { CardDefinition } from "./result-card";

export const compositesCard: CardDefinition<MixedMediaResult> = {
  title: "Ads",
  working: "Making the ads",
  schema: MixedMediaResult,
  render: (result, latest) => <AdsPanel {...(latest ?? result)} />,
};
