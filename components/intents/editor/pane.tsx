"use client";

import dynamic from "next/dynamic";
import type { ReactNode } from "react";
import { Skeleton } from "@/components/ui/skeleton";

export const Editor = dynamic(() => import("./code-mirror"), {
  ssr: false,
  loading: () => <Skeleton className="m-3 h-40" />,
});

export function Pane({ label, bar, children }: { label: string; bar: ReactNode; children: ReactNode }) {
  return (
    <section
      aria-label={label}
      className="flex h-[clamp(22rem,100dvh-24rem,56rem)] min-w-0 flex-col overflow-hidden rounded-lg border bg-card -outline-offset-1 has-[.cm-focused]:outline-2"
    >
      <div className="flex h-11 shrink-0 items-center gap-2 border-b pr-1.5 pl-3">{bar}</div>
      <div className="min-h-0 flex-1">{children}</div>
    </section>
  );
}
