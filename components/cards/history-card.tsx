import * as z from "zod";
import { CampaignStatusBadge, formatBudget, platformNames } from "@/components/campaigns/labels";
import { Badge } from "@/components/ui/badge";
import { CampaignSummary, MOST_COUNTED } from "@/lib/campaigns/results";
import { CardLayout, type CardDefinition } from "./card";

const History = z.object({ campaigns: z.array(CampaignSummary), total: z.number() });

export const historyCard: CardDefinition<z.infer<typeof History>> = {
  working: "Finding campaigns",
  schema: History,
  render: ({ campaigns, total }) => (
    <CardLayout
      title="Campaigns"
      status={
        <Badge>
          {campaigns.length < total ? `${campaigns.length} of ${total}${total < MOST_COUNTED ? "" : "+"}` : total}
        </Badge>
      }
    >
      {campaigns.length === 0 && <p className="text-muted-foreground">None was found. A brief starts one.</p>}
      <ul className="divide-y empty:hidden">
        {campaigns.map(({ id, name, platforms, budget, status, thumbnailUrl }) => (
          <li key={id} className="flex h-14 items-center gap-3">
            <span className="size-10 shrink-0 overflow-hidden rounded-md border bg-muted">
              {thumbnailUrl && <img src={thumbnailUrl} alt="" className="size-full object-cover" />}
            </span>
            <div className="min-w-0 flex-1">
              <p className="truncate font-medium">{name}</p>
              <p className="truncate text-xs text-muted-foreground">
                {[platformNames(platforms), budget && formatBudget(budget)].filter(Boolean).join(" · ")}
              </p>
            </div>
            <CampaignStatusBadge status={status} />
          </li>
        ))}
      </ul>
    </CardLayout>
  ),
};
