import { CircleAlert, CircleCheck, CircleDashed, Code, GitCompareArrows, type LucideIcon, Pencil } from "lucide-react";
import { Status, type Tone } from "@/components/ui/badge";
import type { FileStatus } from "@/lib/intents/schemas";

export const STATUSES: Record<FileStatus, { label: string; tone: Tone; color: string; Icon: LucideIcon }> = {
  in_step: { label: "In step", tone: "success", color: "text-success", Icon: CircleCheck },
  not_generated: { label: "Not generated", tone: "neutral", color: "text-muted-foreground", Icon: CircleDashed },
  intent_changed: { label: "Intent changed", tone: "warning", color: "text-warning", Icon: Pencil },
  code_changed: { label: "Code changed", tone: "warning", color: "text-warning", Icon: Code },
  both_changed: { label: "Both changed", tone: "danger", color: "text-danger", Icon: GitCompareArrows },
  invalid: { label: "Invalid", tone: "danger", color: "text-danger", Icon: CircleAlert },
};

export const ALL_STATUSES = Object.keys(STATUSES) as FileStatus[];

export function StatusBadge({ status }: { status: FileStatus }) {
  return <Status tone={STATUSES[status].tone}>{STATUSES[status].label}</Status>;
}
