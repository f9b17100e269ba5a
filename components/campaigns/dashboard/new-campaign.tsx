"use client";

import { ArrowRight } from "lucide-react";
import { useRouter } from "next/navigation";
import * as z from "zod";
import { fetchExample } from "@/components/projects/examples";
import { useProject } from "@/components/projects/project-context";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Textarea } from "@/components/ui/input";
import { ErrorNotice } from "@/components/ui/notice";
import { useAction } from "@/components/ui/use-action";
import { onSubmitKeys } from "../keys";
import { useKeptDraft } from "@/components/ui/use-kept-draft";
import { campaignPath } from "./paths";
import { startCampaign } from "./start-campaign";

const Brief = z.string();

export function NewCampaign() {
  const project = useProject();
  const router = useRouter();
  const [brief = "", setBrief] = useKeptDraft(`brief:${project.id}`, Brief);
  const example = useAction(async () => setBrief(await fetchExample("brief.txt")));
  const start = useAction(async () => {
    const campaignId = await startCampaign(project.id, brief);
    router.push(campaignPath(project.id, campaignId));
    setBrief(undefined);
  });
  const submit = () => brief.trim() && start.run();
  if (!project.canEdit) return null;

  return (
    <Card className="p-5">
      <Form className="gap-3" onSubmit={submit}>
        <Field label="Brief">
          <Textarea
            dir="auto"
            rows={3}
            className="field-sizing-content max-h-80 min-h-20"
            placeholder="What are you selling, to whom, on which platforms, and for what budget?"
            value={brief}
            onChange={({ target }) => setBrief(target.value || undefined)}
            onKeyDown={onSubmitKeys(submit)}
          />
        </Field>
        <ErrorNotice error={start.error ?? example.error} />
        <div className="flex flex-wrap items-center justify-end gap-2">
          <p className="mr-auto text-xs text-muted-foreground">
            Write it as you would to a colleague. You will be asked about anything missing.
          </p>
          {!brief && (
            <Button variant="ghost" pending={example.pending} onClick={() => example.run()}>
              Use an example
            </Button>
          )}
          <Button type="submit" variant="primary" disabled={!brief.trim() && !start.pending} pending={start.pending}>
            <ArrowRight />
            Read brief
          </Button>
        </div>
      </Form>
    </Card>
  );
}
