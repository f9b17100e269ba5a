import { ArrowRight, Check, Pencil } from "lucide-react";
import * as z from "zod";
import { Button } from "@/components/ui/button";
import { Card, CardFooter } from "@/components/ui/card";
import { cn } from "@/components/ui/cn";
import { ErrorNotice } from "@/components/ui/notice";
import { useAction } from "@/components/ui/use-action";
import type { CampaignState } from "@/lib/campaigns/results";
import { EngineBadge } from "../labels";
import { Findings } from "../notices";
import { useStudio } from "../studio-context";
import { useKeptDraft } from "@/components/ui/use-kept-draft";
import { BriefCard } from "./brief-card";
import { FormValues, patchOf, valuesOf } from "./form-values";
import { ParameterForm } from "./parameter-form";
import { ParameterList } from "./parameter-list";
import { Questions } from "./questions";

// Only what differs from `before` is sent, so a draft leaves alone what somebody else has changed meanwhile.
const Draft = z.object({ before: FormValues, after: FormValues });

interface ParametersPanelProps {
  campaign: CampaignState;
  brief?: string[];
  /** The step after confirming. */
  next: { label: string; run: () => Promise<unknown> };
}

export function ParametersPanel({ campaign, brief = [], next }: ParametersPanelProps) {
  const { campaignId, canEdit, write } = useStudio();
  const [storedDraft, setDraft] = useKeptDraft(`parameters:${campaignId}`, Draft);
  const draft = canEdit ? storedDraft : undefined;
  const { status, version: baseVersion } = campaign;

  const action = useAction((run: () => Promise<unknown>) => run());
  const confirm = () => write("updateCampaign", { campaignId, baseVersion, confirm: true });
  async function save({ before, after }: z.infer<typeof Draft>) {
    const { saved } = await write("updateCampaign", { campaignId, baseVersion, parameters: patchOf(before, after) });
    if (saved) setDraft(undefined);
  }
  function edit() {
    const values = valuesOf(campaign.parameters);
    setDraft({ before: values, after: values });
  }

  return (
    <div className="@container">
      <div className="grid grid-cols-1 items-start gap-4 @4xl:grid-cols-[minmax(0,1fr)_22rem]">
        <div className="flex min-w-0 flex-col gap-4">
          <Findings findings={campaign.findings} />
          <Card>
            <div className="flex h-14 items-center justify-between gap-3 border-b px-5">
              <h2 className="font-semibold">Parameters</h2>
              <EngineBadge verb="Read" engine={campaign.engine} />
            </div>
            {draft ? (
              <ParameterForm values={draft.after} onChange={(after) => setDraft({ ...draft, after })} />
            ) : (
              <ParameterList campaign={campaign} />
            )}
            <ErrorNotice error={action.error} className="mx-5 mb-4" />
            {draft && (
              <CardFooter>
                <Button onClick={() => setDraft(undefined)}>Cancel</Button>
                <Button variant="primary" pending={action.pending} onClick={() => action.run(() => save(draft))}>
                  Save parameters
                </Button>
              </CardFooter>
            )}
            {!draft && canEdit && (
              <CardFooter>
                {status === "needs_input" && (
                  <p className="mr-auto text-xs text-muted-foreground">
                    {campaign.missing.length > 0 ? "Give what is needed" : "Settle the errors above"} to confirm.
                  </p>
                )}
                <Button onClick={edit}>
                  <Pencil />
                  Edit
                </Button>
                <Button
                  variant="primary"
                  disabled={status === "needs_input"}
                  pending={action.pending}
                  onClick={() => action.run(status === "confirmed" ? next.run : confirm)}
                >
                  {status === "confirmed" ? <ArrowRight /> : <Check />}
                  {status === "confirmed" ? next.label : "Confirm"}
                </Button>
              </CardFooter>
            )}
          </Card>
        </div>
        <div className={cn("flex min-w-0 flex-col gap-4", campaign.missing.length > 0 && "@max-4xl:-order-1")}>
          <BriefCard brief={brief} evidence={campaign.evidence} />
          <Questions questions={campaign.questions} />
        </div>
      </div>
    </div>
  );
}
