import { useProject } from "@/components/projects/project-context";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { formatCount } from "@/components/ui/format";
import { Notice } from "@/components/ui/notice";
import type { Run } from "@/lib/factory/schemas";
import { RevisionForm } from "./revision-form";

/** Why a run was not approved, and the way to resume it. */
export function RunProblem({ run }: { run: Run }) {
  const { canEdit } = useProject();
  const { error, escalation, status } = run;
  if (status !== "failed" && status !== "partial") return null;
  const findings = escalation?.findings ?? [];
  const unlisted = (escalation?.findingCount ?? 0) - findings.length;
  const needsInput = escalation !== undefined && escalation.fault !== "limit";
  const tone = error?.code === "CANCELLED" ? "neutral" : status === "failed" ? "danger" : "warning";
  const resume = (
    <Dialog
      title="Resume the run"
      description={
        needsInput
          ? "The same input would end the same way, so change at least one thing. What you leave stays as it was."
          : "With nothing changed, it goes on from the last stage that passed."
      }
      className="max-w-lg"
      trigger={<Button size="sm">Resume</Button>}
    >
      <RevisionForm run={run} kind="resume" />
    </Dialog>
  );
  return (
    <Notice
      tone={tone}
      title={error?.message ?? "The run was not approved."}
      suggestions={findings.length > 0 ? [] : error?.suggestions}
      action={canEdit && resume}
    >
      {findings.length > 0 && (
        <ul className="list-disc space-y-1 pl-4">
          {findings.map(({ subject, problem, fix }) => (
            <li key={subject + problem}>
              <span className="text-foreground">{subject}:</span> {problem} {fix}
            </li>
          ))}
          {unlisted > 0 && <li>The stages below list {formatCount(unlisted, "other finding")}.</li>}
        </ul>
      )}
    </Notice>
  );
}
