"use client";

import { Lock } from "lucide-react";
import { useSearchParams } from "next/navigation";
import { useEffect } from "react";
import { api } from "@/components/api/client";
import { uploadFile } from "@/components/api/upload";
import { useProject } from "@/components/projects/project-context";
import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { formatCount } from "@/components/ui/format";
import { Page, PageHeader } from "@/components/ui/page";
import { Tab, TabList, TabPanel, Tabs } from "@/components/ui/tabs";
import type { CampaignDetail } from "@/lib/campaigns/results";
import { CopyPanel } from "../copy/copy-panel";
import { CampaignStatusBadge, formatBudget, platformNames } from "../labels";
import { OutcomeNotice } from "../notices";
import { ParametersPanel } from "../parameters/parameters-panel";
import { AdsPanel } from "../pictures/ads-panel";
import { ImagesPanel } from "../pictures/images-panel";
import { StudioContext, type Studio } from "../studio-context";
import type { Call, Tools } from "../tools";
import { useLiveCampaign } from "../use-live-campaign";
import { CampaignMenu } from "./campaign-menu";
import { ExportDialog } from "./export-dialog";
import { campaignsPath } from "./paths";

const TABS = { brief: "Brief", copy: "Copy", images: "Images", ads: "Ads" };

const tools: Tools = api.campaigns;
const call: Call = (name, input) => tools[name](input);

function describeUsage({ calls, inputTokens, outputTokens, costUsd }: CampaignDetail["usage"]): string {
  const cost = costUsd?.toLocaleString("en", { style: "currency", currency: "USD", maximumFractionDigits: 4 });
  return `${formatCount(calls, "model call")}, ${formatCount(inputTokens + outputTokens, "token")}, ${cost ?? "cost not reported"}`;
}

export function CampaignStudio({ first }: { first: CampaignDetail }) {
  const { campaignId, projectId } = first;
  const { canEdit } = useProject();
  const { campaign = first, outcome, clearOutcome, write, reload } = useLiveCampaign(call, campaignId, { first });
  const { parameters, copy, images, setting, status, usage } = campaign;
  // Going back in the browser brings the page as it first was, so it is read again.
  useEffect(() => void reload(), [reload]);

  const asked = useSearchParams().get("tab") ?? "";
  const tab = Object.hasOwn(TABS, asked) ? asked : first.assets.length > 0 ? "ads" : "brief";
  const show = (next: string) => window.history.replaceState(null, "", `?tab=${next}`);
  function choose(next: string) {
    clearOutcome();
    show(next);
  }
  async function makeAds() {
    await write("generateMixedMedia", { campaignId });
    show("ads");
  }

  const studio: Studio = {
    campaignId,
    canEdit,
    call,
    write,
    upload: (file) => uploadFile(projectId, file),
    openLink: (url) => void window.open(url, "_blank", "noopener"),
  };
  const summary = [platformNames(parameters.platforms), parameters.budget && formatBudget(parameters.budget)];
  const locked = status !== "confirmed" && !copy && images.length === 0 && (
    <EmptyState icon={Lock} title="Confirm the parameters first" description="Copy, images and ads are made from them.">
      <Button onClick={() => choose("brief")}>Go to the brief</Button>
    </EmptyState>
  );

  return (
    <StudioContext value={studio}>
      <Page className="gap-4">
        <PageHeader
          title={campaign.name}
          back={{ href: campaignsPath(projectId), label: "Campaigns" }}
          status={<CampaignStatusBadge status={status} />}
          description={summary.filter(Boolean).join(" · ") || "No platform or budget yet"}
          actions={
            <>
              <ExportDialog campaign={campaign} />
              {canEdit && <CampaignMenu campaign={campaign} />}
            </>
          }
        />
        <Tabs value={tab} onValueChange={choose}>
          <TabList aria-label="Parts of the campaign">
            {Object.entries(TABS).map(([value, label]) => (
              <Tab key={value} value={value}>
                {label}
              </Tab>
            ))}
          </TabList>
          <OutcomeNotice outcome={outcome} />
          <TabPanel value="brief">
            <ParametersPanel
              campaign={campaign}
              brief={campaign.brief}
              next={
                campaign.unmade > 0
                  ? { label: "Make ads", run: makeAds }
                  : { label: "See the ads", run: async () => choose("ads") }
              }
            />
          </TabPanel>
          <TabPanel value="copy">{locked || <CopyPanel copy={copy} platforms={parameters.platforms} />}</TabPanel>
          <TabPanel value="images">{locked || <ImagesPanel images={images} setting={setting} />}</TabPanel>
          <TabPanel value="ads">{locked || <AdsPanel {...campaign} />}</TabPanel>
        </Tabs>
        {usage.calls > 0 && <p className="text-xs text-muted-foreground">{describeUsage(usage)}</p>}
      </Page>
    </StudioContext>
  );
}
