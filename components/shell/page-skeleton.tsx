import type { ReactNode } from "react";
import { Card } from "@/components/ui/card";
import { Page } from "@/components/ui/page";
import { Skeleton } from "@/components/ui/skeleton";

const ROW_WIDTHS = ["w-48", "w-32", "w-40"];

/** A page's column and header, around the skeleton of its content. */
export function SkeletonFrame({ className, children }: { className?: string; children: ReactNode }) {
  return (
    <Page role="status" aria-label="Loading" className={className}>
      <div className="h-14 space-y-3 pt-1">
        <Skeleton className="h-6 w-40" />
        <Skeleton className="h-4 w-80 max-w-full" />
      </div>
      {children}
    </Page>
  );
}

/** A header, a block for each of the page's `panels` (given by its height class), and a table. */
export function PageSkeleton({ panels = [] }: { panels?: string[] }) {
  return (
    <SkeletonFrame>
      {panels.map((height) => (
        <Skeleton key={height} className={`rounded-lg ${height}`} />
      ))}
      <Card className="divide-y">
        <div className="h-9" />
        {ROW_WIDTHS.map((width) => (
          <div key={width} className="flex h-12 items-center justify-between px-4">
            <Skeleton className={`h-4 ${width}`} />
            <Skeleton className="h-4 w-20" />
          </div>
        ))}
      </Card>
    </SkeletonFrame>
  );
}
