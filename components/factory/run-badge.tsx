import { Status, type Tone } from "@/components/ui/badge";
import { isFinished, type RunStatus } from "@/lib/factory/schemas";

const STATUSES: Record<RunStatus, { label: string; tone: Tone }> = {
  queued: { label: "Queued", tone: "neutral" },
  running: { label: "Running", tone: "accent" },
  success: { label: "Ready", tone: "success" },
  partial: { label: "Partial", tone: "warning" },
  failed: { label: "Failed", tone: "danger" },
};

export function RunBadge({ status }: { status: RunStatus }) {
  const { label, tone } = STATUSES[status];
  return (
    <Status tone={tone} live={!isFinished(status)}>
      {label}
    </Status>
  );
}
