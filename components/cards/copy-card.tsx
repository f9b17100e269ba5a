import { CopyPanel } from "@/components/campaigns/copy/copy-panel";
import { CopyResult } from "@/lib/campaigns/results";
import { CampaignCard } from "./campaign-card";
import type { CardDefinition } from "./card";

export const copyCard: CardDefinition<CopyResult> = {
  working: "Writing the copy",
  schema: CopyResult,
  render: (result, host) => (
    <CampaignCard title="Ad copy" result={result} host={host}>
      {(latest) => (
        <CopyPanel
          copy={latest?.copy ?? (result.saved ? result.copy : null)}
          unsaved={result.copy}
          platforms={(latest ?? result).setting.platforms}
        />
      )}
    </CampaignCard>
  ),
};
