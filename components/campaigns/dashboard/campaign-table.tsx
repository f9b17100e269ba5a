import { Megaphone } from "lucide-react";
import { RelativeTime } from "@/components/ui/relative-time";
import { RowLink, Table, Td, Th, Tr } from "@/components/ui/table";
import type { CampaignSummary } from "@/lib/campaigns/results";
import { CampaignStatusBadge, formatBudget, platformNames } from "../labels";
import { campaignPath } from "./paths";

export function CampaignTable({ campaigns }: { campaigns: CampaignSummary[] }) {
  return (
    <Table
      label="Campaigns"
      head={
        <>
          <Th>Campaign</Th>
          <Th className="w-48 text-right max-md:hidden">Budget</Th>
          <Th className="w-16 text-right max-sm:hidden">Ads</Th>
          <Th className="w-34">Status</Th>
          <Th className="w-36 max-xl:hidden">Created</Th>
        </>
      }
    >
      {campaigns.map(({ id, projectId, name, platforms, budget, ads, status, thumbnailUrl, createdAt }) => (
        <Tr key={id}>
          <Td className="h-16 max-sm:pr-0">
            <div className="flex items-center gap-3">
              <span className="grid size-10 shrink-0 place-items-center overflow-hidden rounded-md border bg-muted text-muted-foreground">
                {thumbnailUrl ? (
                  <img src={thumbnailUrl} alt="" loading="lazy" className="size-10 object-cover" />
                ) : (
                  <Megaphone />
                )}
              </span>
              <div className="min-w-0">
                <RowLink href={campaignPath(projectId, id)} className="block truncate">
                  {name}
                </RowLink>
                <p className="truncate text-xs text-muted-foreground">
                  {platformNames(platforms) || "No platform yet"}
                </p>
              </div>
            </div>
          </Td>
          <Td className="text-right tabular-nums max-md:hidden">
            {budget ? formatBudget(budget) : <span className="text-muted-foreground">Not given</span>}
          </Td>
          <Td className="text-right tabular-nums max-sm:hidden">{ads}</Td>
          <Td>
            <CampaignStatusBadge status={status} />
          </Td>
          <Td className="text-muted-foreground max-xl:hidden">
            <RelativeTime date={createdAt} />
          </Td>
        </Tr>
      ))}
    </Table>
  );
}
