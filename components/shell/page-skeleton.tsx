"use client";

import { usePathname } from "next/navigation";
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

function ChatSkeleton() {
  const bar = (
    <div className="flex h-13 items-center border-b px-4 sm:px-6">
      <Skeleton className="h-4 w-24" />
    </div>
  );
  return (
    <div role="status" aria-label="Loading" className="flex h-[calc(100dvh-3.5rem)] lg:h-dvh">
      <div className="w-64 border-r max-xl:hidden">
        {bar}
        <Skeleton className="m-3 h-9" />
      </div>
      <div className="flex min-w-0 flex-1 flex-col justify-between">
        {bar}
        <div className="mx-auto w-full max-w-3xl px-4 pb-4 sm:px-6">
          <Skeleton className="h-22 rounded-xl" />
        </div>
      </div>
    </div>
  );
}

/** A header, a block for each of the page's `panels` (given by its height class), and a table. */
export function PageSkeleton({ panels = [] }: { panels?: string[] }) {
  // The chat is a layout, which a `loading.tsx` beside it would not cover: the project's stands in for it.
  if (/^\/p\/[^/]+\/chat\b/.test(usePathname())) return <ChatSkeleton />;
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
