import { Skeleton } from "@/components/ui/skeleton";
import type { RunSummary } from "@/lib/factory/schemas";

const FIGURES = [
  ["resources", "Resources"],
  ["pages", "Pages"],
  ["operations", "API operations"],
  ["warningCount", "Warnings"],
] as const;

export function RunFigures({ summary }: { summary: RunSummary | undefined }) {
  return (
    <dl className="grid grid-cols-2 gap-px overflow-hidden rounded-lg border bg-border sm:grid-cols-4">
      {FIGURES.map(([key, label]) => (
        <div key={key} className="bg-card px-5 py-4">
          <dt className="text-xs font-medium text-muted-foreground">{label}</dt>
          <dd className="mt-1 flex h-7 items-center text-xl font-semibold tabular-nums">
            {summary ? summary[key].toLocaleString("en") : <Skeleton className="h-5 w-10" />}
          </dd>
        </div>
      ))}
    </dl>
  );
}
