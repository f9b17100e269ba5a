import { useState } from "react";
import { api } from "@/components/api/client";
import { Button } from "@/components/ui/button";
import { DialogFooter } from "@/components/ui/dialog";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Input, Select, Textarea } from "@/components/ui/input";
import { ErrorNotice } from "@/components/ui/notice";
import { RollbackStage, STAGE_NAMES, type Run } from "@/lib/factory/schemas";
import { useFollowUp } from "../use-follow-up";

export function RollbackForm({ run: { runId, rollbackStages } }: { run: Run }) {
  const [stage, setStage] = useState(rollbackStages[0] ?? "2");
  const [reason, setReason] = useState("");
  const [kept, setKept] = useState("");
  const rollBack = useFollowUp(() => {
    const paths = kept.split("\n").flatMap((line) => line.trim() || []);
    return api.factory.rollback({ runId, target_stage: stage, reason, preserve_artifacts: paths });
  });
  return (
    <Form onSubmit={rollBack.run}>
      <Field label="Redo from">
        <Select value={stage} onChange={(event) => setStage(RollbackStage.parse(event.target.value))}>
          {rollbackStages.map((each) => (
            <option key={each} value={each}>
              Stage {each}: {STAGE_NAMES[Number(each) - 1]}
            </option>
          ))}
        </Select>
      </Field>
      <Field label="Reason" hint="It goes into the new run's log.">
        <Input required maxLength={2000} value={reason} onChange={(event) => setReason(event.target.value)} />
      </Field>
      <Field label="Files to keep" aside="Optional" hint="Files or folders that stay as they are, one on each line.">
        <Textarea
          rows={2}
          placeholder="tailwind.config.js"
          spellCheck={false}
          className="font-mono sm:text-xs/5"
          value={kept}
          onChange={(event) => setKept(event.target.value)}
        />
      </Field>
      <ErrorNotice error={rollBack.error} />
      <DialogFooter>
        <Button type="submit" variant="primary" pending={rollBack.pending}>
          Roll back
        </Button>
      </DialogFooter>
    </Form>
  );
}
