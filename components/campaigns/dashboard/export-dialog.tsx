import { Download } from "lucide-react";
import { useState } from "react";
import * as z from "zod";
import { api } from "@/components/api/client";
import { Button } from "@/components/ui/button";
import { Dialog, DialogFooter } from "@/components/ui/dialog";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { formatCount } from "@/components/ui/format";
import { Input, Textarea } from "@/components/ui/input";
import { ErrorNotice, Notice } from "@/components/ui/notice";
import { useAction } from "@/components/ui/use-action";
import { formatOf } from "@/lib/campaigns/platforms";
import type { CampaignDetail, ExportResult } from "@/lib/campaigns/results";
import { listOf, webAddress } from "../parameters/form-values";
import { useKeptDraft } from "@/components/ui/use-kept-draft";

const Answers = z.object({ landingUrl: z.string(), keywords: z.string() }).partial();

function Exported({ result, onBack }: { result: ExportResult; onBack: () => void }) {
  const { downloadUrl, fileName, files, needs, accountFields, warnings } = result;
  return (
    <>
      <p className="wrap-anywhere">
        <span className="font-medium">{fileName}</span> holds {formatCount(files.length, "file")}.
      </p>
      {needs.length > 0 && (
        <Notice
          tone="warning"
          title="Some cells are blank until you answer:"
          suggestions={needs.map((need) => need.question)}
        />
      )}
      {warnings.length > 0 && <Notice title="Before you upload" suggestions={warnings} />}
      {[...Map.groupBy(accountFields, (field) => field.file)].map(([file, fields]) => (
        <section key={file} className="flex flex-col gap-2">
          <h3 className="font-medium wrap-anywhere">To fill in from your account, in {file}</h3>
          <dl className="grid grid-cols-[fit-content(40%)_minmax(0,1fr)] gap-x-4 gap-y-1.5">
            {fields.map(({ column, hint }) => (
              <div key={column} className="contents">
                <dt>{column}</dt>
                <dd className="text-muted-foreground">{hint}</dd>
              </div>
            ))}
          </dl>
        </section>
      ))}
      <div className="flex justify-end gap-2">
        <Button onClick={onBack}>Back</Button>
        <Button variant="primary" asChild>
          <a ref={(link) => link?.focus()} href={downloadUrl}>
            <Download />
            Download ZIP
          </a>
        </Button>
      </div>
    </>
  );
}

function ExportSteps({ campaign: { campaignId, parameters } }: { campaign: CampaignDetail }) {
  const [answers, setAnswers] = useKeptDraft(`export:${campaignId}`, Answers);
  const { landingUrl = parameters.productUrl ?? "", keywords = "" } = answers ?? {};
  const [result, setResult] = useState<ExportResult>();
  const prepare = useAction(async () => {
    const address = landingUrl.trim() ? webAddress(landingUrl) : undefined;
    setResult(await api.campaigns.exportCampaign({ campaignId, landingUrl: address, keywords: listOf(keywords) }));
  });
  const hasSearch = parameters.platforms.includes("google") && formatOf(parameters, "google") === "search";

  if (result) return <Exported result={result} onBack={() => setResult(undefined)} />;
  return (
    <Form onSubmit={() => prepare.run()}>
      <Field label="Landing page" hint="Where a click on the ads leads.">
        <Input
          inputMode="url"
          placeholder="https://example.com"
          value={landingUrl}
          onChange={({ target }) => setAnswers({ ...answers, landingUrl: target.value })}
        />
      </Field>
      {hasSearch && (
        <Field label="Keywords" hint="The searches that Google should show the ad for, one a line.">
          <Textarea
            dir="auto"
            value={keywords}
            onChange={({ target }) => setAnswers({ ...answers, keywords: target.value })}
          />
        </Field>
      )}
      <ErrorNotice error={prepare.error} />
      <DialogFooter>
        <Button type="submit" variant="primary" pending={prepare.pending}>
          Prepare ZIP
        </Button>
      </DialogFooter>
    </Form>
  );
}

export function ExportDialog({ campaign }: { campaign: CampaignDetail }) {
  return (
    <Dialog
      title="Export campaign"
      description="The images, a copy sheet and, for Google and Meta, import files with everything paused. Nothing is published."
      className="max-w-lg"
      trigger={
        <Button disabled={!campaign.copy}>
          <Download />
          Export
        </Button>
      }
    >
      <ExportSteps campaign={campaign} />
    </Dialog>
  );
}
