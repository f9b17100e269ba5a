import { ParametersPanel } from "@/components/campaigns/parameters/parameters-panel";
import { CampaignResult } from "@/lib/campaigns/results";
import type { CardDefinition } from "./result-card";

export const parametersCard: CardDefinition<CampaignResult> = {
  title: "Campaign",
  working: "Reading the brief",
  schema: CampaignResult,
  render(result, latest, host) {
    const run = () => host.say(`I have confirmed the campaign ${result.campaignId}. Make its ads.`);
    return <ParametersPanel campaign={latest ?? result} next={{ label: "Make ads", run }} />;
  },
};
