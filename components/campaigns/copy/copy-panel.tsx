import { PenLine, Plus, RefreshCw } from "lucide-react";
import * as z from "zod";
import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { ErrorNotice } from "@/components/ui/notice";
import { useAction } from "@/components/ui/use-action";
import type { AdCopy } from "@/lib/campaigns/results";
import { MAX_VARIATIONS, MIN_VARIATIONS, type PlatformId } from "@/lib/campaigns/schemas";
import { EngineBadge } from "../labels";
import { Findings, OvertakenNotice } from "../notices";
import { useStudio } from "../studio-context";
import { Toolbar } from "../toolbar";
import { useKeptDraft } from "@/components/ui/use-kept-draft";
import { useVersions } from "../versions";
import { isTooLong } from "./counted-field";
import { VariationCard } from "./variation-card";
import { listsOf, Variation, variationsOf } from "./variations";

const Draft = z.object({ of: z.number(), variations: z.array(Variation) });

interface CopyPanelProps {
  copy: AdCopy | null;
  platforms: PlatformId[];
  /** Copy that a call finished but could not save. It is shown as a draft. */
  unsaved?: AdCopy;
}

export function CopyPanel({ copy, platforms, unsaved }: CopyPanelProps) {
  const { campaignId, canEdit, write } = useStudio();
  const [storedDraft, setDraft] = useKeptDraft(`copy:${campaignId}`, Draft);
  const draft = canEdit ? storedDraft : undefined;
  const versions = useVersions(copy);
  const latest = copy?.version ?? 0;
  const shown = copy ?? unsaved;
  const variations = draft?.variations ?? (shown ? variationsOf(shown) : []);
  const change = (next: Variation[]) => setDraft({ of: draft?.of ?? latest, variations: next });

  const generate = useAction(async () => {
    const count = Math.max(variations.length, MIN_VARIATIONS);
    const result = await write("generateAdCopy", { campaignId, variations: count });
    if (!result.saved) change(variationsOf(result.copy));
  });
  const save = useAction(async () => {
    const lists = listsOf(variations);
    const { saved } = copy
      ? await write("updateAsset", { assetId: copy.id, baseVersion: latest, ...lists })
      : await write("generateAdCopy", { campaignId, draft: lists });
    if (saved) setDraft(undefined);
  });

  if (variations.length === 0) {
    return (
      <div className="flex flex-col gap-4">
        <ErrorNotice error={generate.error} />
        <EmptyState
          icon={PenLine}
          title="No copy yet"
          description="Three variations, each within the limits of every platform in the campaign."
        >
          {canEdit && (
            <Button variant="primary" pending={generate.pending} onClick={() => generate.run()}>
              Write copy
            </Button>
          )}
        </EmptyState>
      </div>
    );
  }

  const unfit = variations.some(
    ({ headline, body }) =>
      !headline.trim() ||
      !body.trim() ||
      isTooLong(platforms, "headline", headline) ||
      isTooLong(platforms, "body", body),
  );
  const draftActions = (
    <>
      {draft && <Button onClick={() => setDraft(undefined)}>Discard</Button>}
      <Button variant="primary" disabled={unfit} pending={save.pending} onClick={() => save.run()}>
        Save copy
      </Button>
    </>
  );
  const savedActions = (
    <>
      {versions.buttons}
      {canEdit && (
        <Button pending={generate.pending} onClick={() => generate.run()}>
          <RefreshCw />
          Write again
        </Button>
      )}
    </>
  );
  const isDraft = draft !== undefined || !copy;

  return (
    <div className="flex flex-col gap-4">
      <Toolbar actions={isDraft ? draftActions : savedActions}>
        {shown && <EngineBadge verb="Written" engine={shown.engine} />}
        <span>{isDraft ? "Unsaved changes" : `Version ${latest}`}</span>
      </Toolbar>
      <OvertakenNotice draftOf={draft?.of} latest={latest} />
      <ErrorNotice error={isDraft ? save.error : generate.error} />
      {!isDraft && versions.list}
      <div className="grid grid-cols-[repeat(auto-fit,minmax(min(100%,18rem),1fr))] gap-4">
        {variations.map((variation, index) => (
          <VariationCard
            key={index}
            number={index + 1}
            variation={variation}
            platforms={platforms}
            edited={!draft && (copy?.editedVariations.includes(index + 1) ?? false)}
            onChange={(next) => change(variations.with(index, next))}
            onRemove={variations.length > MIN_VARIATIONS ? () => change(variations.toSpliced(index, 1)) : undefined}
          />
        ))}
      </div>
      {canEdit && variations.length < MAX_VARIATIONS && (
        <Button
          variant="ghost"
          className="self-start"
          onClick={() => change([...variations, { headline: "", body: "", button: variations[0]?.button ?? "" }])}
        >
          <Plus />
          Add a variation
        </Button>
      )}
      {shown && <Findings findings={shown.warnings} />}
    </div>
  );
}
