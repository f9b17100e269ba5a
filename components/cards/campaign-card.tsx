import { ExternalLink } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { OutcomeNotice } from "@/components/campaigns/notices";
import { StudioContext, type Studio } from "@/components/campaigns/studio-context";
import type { Call } from "@/components/campaigns/tools";
import { useLiveCampaign } from "@/components/campaigns/use-live-campaign";
import { Button } from "@/components/ui/button";
import type { CampaignDetail, Outcome } from "@/lib/campaigns/results";
import { CardLayout } from "./card";
import type { Host } from "./host";

interface CampaignCardProps {
  title: string;
  result: Outcome & { campaignId: string; pageUrl: string };
  host: Host;
  /** `latest` is the campaign as it is now, once that is known: a result in a chat's history may be days old. */
  children: (latest: CampaignDetail | undefined) => ReactNode;
}

/** Gives the dashboard's panels the host to work through. */
export function CampaignCard({ title, result, host, children }: CampaignCardProps) {
  const { campaignId, pageUrl, saved } = result;
  const { canCall, openLink } = host;
  // The server has already checked each result against its tool's schema.
  const call = host.call as Call;
  const { campaign, outcome, write, reload } = useLiveCampaign(call, campaignId, {
    firstOutcome: result,
    onSaved: (name, input) =>
      host.inform(
        `In a card, the user called ${name} with ${JSON.stringify(input)}. Read campaign ${campaignId} again with getCampaign.`,
      ),
  });
  useEffect(() => {
    // What was not saved exists only in this result.
    if (saved) void reload();
  }, [saved, reload]);

  const studio: Studio = { campaignId, canEdit: canCall, call, write, openLink };
  const open = (
    <Button variant="ghost" size="sm" className="-mr-2" onClick={() => openLink(pageUrl)}>
      <ExternalLink />
      Open in Launchloom
    </Button>
  );
  return (
    <StudioContext value={studio}>
      <CardLayout title={title} action={open}>
        <OutcomeNotice outcome={outcome} />
        {children(campaign)}
      </CardLayout>
    </StudioContext>
  );
}
