import { ExternalLink } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import type * as z from "zod";
import { OutcomeNotice } from "@/components/campaigns/notices";
import { StudioContext, type Studio } from "@/components/campaigns/studio-context";
import type { Call } from "@/components/campaigns/tools";
import { useLiveCampaign, useReloadWhile } from "@/components/campaigns/use-live-campaign";
import { Button } from "@/components/ui/button";
import type { CampaignDetail, Outcome } from "@/lib/campaigns/results";
import type { Host } from "./host";

export interface CardResult extends Outcome {
  campaignId: string;
  pageUrl: string;
}

export interface CardDefinition<Result extends CardResult> {
  title: string;
  /** Shown until the result arrives. */
  working: string;
  schema: z.ZodType<Result>;
  /** `latest` is the campaign as it is now, once that is known; a result in a chat's history may be days old. */
  render(result: Result, latest: CampaignDetail | undefined, host: Host): ReactNode;
}

const refuse: Call = () => Promise.reject(new Error("This chat does not let cards call tools. Use the dashboard."));

interface ResultCardProps<Result extends CardResult> {
  card: CardDefinition<Result>;
  result: Result;
  host: Host;
}

export function ResultCard<Result extends CardResult>({ card, result, host }: ResultCardProps<Result>) {
  const { campaignId, pageUrl, saved } = result;
  const { call = refuse, openLink } = host;
  const { campaign, outcome, write, reload } = useLiveCampaign(call, campaignId, {
    firstOutcome: result,
    onSaved: (name, input) =>
      host.inform(
        `In a card, the user called ${name} with ${JSON.stringify(input)}. Read campaign ${campaignId} again with getCampaign.`,
      ),
  });
  useReloadWhile(campaign?.drawing ?? false, reload);
  useEffect(() => {
    // What was not saved exists only in this result.
    if (saved) void reload();
  }, [saved, reload]);

  const studio: Studio = { campaignId, canEdit: host.call !== undefined, call, write, openLink };
  return (
    <StudioContext value={studio}>
      <div className="flex flex-col gap-3">
        <header className="flex items-center justify-between gap-3">
          <h1 className="truncate text-base font-semibold tracking-tight">{card.title}</h1>
          <Button variant="ghost" size="sm" className="-mr-2" onClick={() => openLink(pageUrl)}>
            <ExternalLink />
            Open in Launchloom
          </Button>
        </header>
        <OutcomeNotice outcome={outcome} />
        {card.render(result, campaign, host)}
      </div>
    </StudioContext>
  );
}
