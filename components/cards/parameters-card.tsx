import { ParametersPanel } from "@/components/campaigns/parameters/parameters-panel";
import { CampaignResult } from "@/lib/campaigns/results";
import { CampaignCard } from "./campaign-card";
import type { CardDefinition } from "./card";
import type { Host } from "./host";

/** The message names its tool, so that a chat with no model can act on it too. */
export const makeAdsStep = (campaignId: string, host: Host) => ({
  label: "Make ads",
  run: () => host.say(`I have confirmed the campaign ${campaignId}. Make its ads with generateMixedMedia.`),
});

export const parametersCard: CardDefinition<CampaignResult> = {
  working: "Reading the brief",
  schema: CampaignResult,
  render: (result, host) => (
    <CampaignCard title={result.name} result={result} host={host}>
      {(latest) => <ParametersPanel campaign={latest ?? result} next={makeAdsStep(result.campaignId, host)} />}
    </CampaignCard>
  ),
};
