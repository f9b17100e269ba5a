import { useState } from "react";
import { api } from "@/components/api/client";
import { uploadFile } from "@/components/api/upload";
import { Button } from "@/components/ui/button";
import { DialogFooter } from "@/components/ui/dialog";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Checkbox, Textarea } from "@/components/ui/input";
import { ErrorNotice } from "@/components/ui/notice";
import type { Run } from "@/lib/factory/schemas";
import { readText } from "../app-draft";
import { FileField } from "../file-field";
import { TargetsField } from "../targets-field";
import { useFollowUp } from "../use-follow-up";
import { useLoaded } from "../use-loaded";

/** A run that failed before it had a plan cannot say what its overrides were. */
async function overridesOf({ runId, summary }: Run): Promise<string> {
  const overrides = summary?.pages ? (await api.factory.outline({ runId })).overrides : undefined;
  return overrides && Object.keys(overrides).length > 0 ? JSON.stringify(overrides, null, 2) : "";
}

/** New input for a run that follows `run`. Only what was changed is sent. */
export function RevisionForm({ run, kind }: { run: Run; kind: "rerun" | "resume" }) {
  const { value: present = "" } = useLoaded(() => overridesOf(run));
  const [overrides = present, setOverrides] = useState<string>();
  const [document, setDocument] = useState<File>();
  const [tokens, setTokens] = useState<File>();
  const [targets, setTargets] = useState(run.targets);
  const [useCurrentBrand, setUseCurrentBrand] = useState(false);

  const submit = useFollowUp(async () => {
    const revision = {
      runId: run.runId,
      overrides: overrides === present ? undefined : overrides.trim() || {},
      tokens: await readText(tokens),
      targets: targets.join() === run.targets.join() ? undefined : targets,
      useCurrentBrand,
    };
    if (kind === "rerun") return api.factory.rerun(revision);
    return api.factory.resume({ ...revision, uploadId: document && (await uploadFile(run.projectId, document)) });
  });

  return (
    <Form onSubmit={submit.run} className="gap-4">
      {kind === "resume" && (
        <Field label="Corrected document" aside="Optional">
          <FileField compact label="Choose a file" file={document} onFile={setDocument} />
        </Field>
      )}
      <Field label="Overrides" aside="Optional" hint="JSON or YAML. A change here replaces all of the run's overrides.">
        <Textarea
          rows={6}
          spellCheck={false}
          className="font-mono sm:text-xs/5"
          value={overrides}
          onChange={(event) => setOverrides(event.target.value)}
        />
      </Field>
      <Field label="Token file" aside="Optional">
        <FileField compact label="Choose a file" file={tokens} onFile={setTokens} />
      </Field>
      <div className="flex flex-wrap items-center justify-between gap-4">
        <Checkbox
          label="Use the brand as it is now"
          checked={useCurrentBrand}
          onChange={(event) => setUseCurrentBrand(event.target.checked)}
        />
        <TargetsField targets={targets} onChange={setTargets} />
      </div>
      <ErrorNotice error={submit.error} />
      <DialogFooter>
        <Button type="submit" variant="primary" pending={submit.pending}>
          {kind === "resume" ? "Resume run" : "Run again"}
        </Button>
      </DialogFooter>
    </Form>
  );
}
