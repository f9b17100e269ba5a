import { ParametersPanel } from "@/components/campaigns/parameters/parameters-panel";
import { CampaignResult } from "@/lib/campaigns/results";
import { CampaignCard } from "./campaign-card";
import type { CardDefinition } from "./card";

export const parametersCard: CardDefinition<CampaignResult> = {
  working: "Reading the brief",
  schema: CampaignResult,
  render(result, host) {
    const run = () => host.say(`I have confirmed the campaign ${result.campaignId}. Make its ads.`);
    return (
      <CampaignCard title={result.name} result={result} host={host}>
        {(latest) => <ParametersPanel campaign={latest ?? result} next={{ label: "Make ads", run }} />}
      </CampaignCard>
    );
  },
};
