import { CopyPanel } from "@/components/campaigns/copy/copy-panel";
import { CopyResult } from "@/lib/campaigns/results";
import type { CardDefinition } from "./result-card";

export const copyCard: CardDefinition<CopyResult> = {
  title: "Ad copy",
  working: "Writing the copy",
  schema: CopyResult,
  render(result, latest) {
    const { platforms } = (latest ?? result).setting;
    const copy = latest?.copy ?? (result.saved ? result.copy : null);
    return <CopyPanel copy={copy} unsaved={result.copy} platforms={platforms} />;
  },
};
