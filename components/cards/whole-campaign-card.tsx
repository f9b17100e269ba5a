import { useState } from "react";
import { CopyPanel } from "@/components/campaigns/copy/copy-panel";
import { ParametersPanel } from "@/components/campaigns/parameters/parameters-panel";
import { AdsPanel } from "@/components/campaigns/pictures/ads-panel";
import { ImagesPanel } from "@/components/campaigns/pictures/images-panel";
import { Segmented } from "@/components/ui/segmented";
import { CampaignDetail } from "@/lib/campaigns/results";
import { CampaignCard } from "./campaign-card";
import type { CardDefinition } from "./card";
import type { Host } from "./host";
import { makeAdsStep } from "./parameters-card";

/** The parts that the campaign has so far, opening on the most finished. */
function Parts({ campaign, host }: { campaign: CampaignDetail; host: Host }) {
  const { copy, images, assets, setting } = campaign;
  const parts = [
    [
      "Parameters",
      <ParametersPanel key="parameters" campaign={campaign} next={makeAdsStep(campaign.campaignId, host)} />,
    ],
    ["Copy", copy && <CopyPanel key="copy" copy={copy} platforms={setting.platforms} />],
    ["Images", images.length > 0 && <ImagesPanel key="images" {...campaign} />],
    ["Ads", assets.length > 0 && <AdsPanel key="ads" {...campaign} />],
  ] as const;
  const options = parts.filter(([, panel]) => panel).map(([label]) => ({ value: label, label }));
  const [shown, setShown] = useState(options.at(-1)?.value ?? "Parameters");
  return (
    <>
      {options.length > 1 && (
        <Segmented label="Part of the campaign" value={shown} options={options} onChange={setShown} />
      )}
      {parts.find(([label]) => label === shown)?.[1]}
    </>
  );
}

export const wholeCampaignCard: CardDefinition<CampaignDetail> = {
  working: "Reading the campaign",
  schema: CampaignDetail,
  render: (result, host) => (
    <CampaignCard title={result.name} result={{ ...result, saved: true, notices: [] }} host={host}>
      {(latest) => <Parts campaign={latest ?? result} host={host} />}
    </CampaignCard>
  ),
};
