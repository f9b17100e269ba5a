import { ChevronRight } from "lucide-react";
import { cn } from "@/components/ui/cn";
import { formatCount } from "@/components/ui/format";
import { STATUSES } from "../statuses";
import type { Row } from "./rows";

export function TreeRow({ row: { entry, label, count, expanded } }: { row: Row }) {
  if (!entry) {
    return (
      <>
        <ChevronRight className={cn("text-muted-foreground transition-transform", expanded && "rotate-90")} />
        <span className="min-w-0 flex-1 truncate text-muted-foreground">{label}</span>
        <span className="text-xs text-muted-foreground tabular-nums">{count?.toLocaleString("en")}</span>
      </>
    );
  }
  const { Icon, color, label: status } = STATUSES[entry.status];
  const problems = entry.errors + entry.warnings;
  const isCalm = entry.status === "in_step" || entry.status === "not_generated";
  return (
    <>
      <Icon className={color} />
      <span className="min-w-0 flex-1 truncate">{label}</span>
      <span className={isCalm ? "sr-only" : cn("shrink-0 text-xs", color)}>{status}</span>
      {problems > 0 && isCalm && (
        <span className={cn("shrink-0 text-xs", entry.errors > 0 ? "text-danger" : "text-muted-foreground")}>
          {formatCount(problems, "problem")}
        </span>
      )}
    </>
  );
}
