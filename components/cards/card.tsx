import type { ReactNode } from "react";
import type * as z from "zod";
import type { Host } from "./host";

export interface CardDefinition<Result> {
  /** Shown until the result arrives. */
  working: string;
  schema: z.ZodType<Result>;
  render(result: Result, host: Host): ReactNode;
}

interface CardLayoutProps {
  title: string;
  status?: ReactNode;
  action?: ReactNode;
  children: ReactNode;
}

export function CardLayout({ title, status, action, children }: CardLayoutProps) {
  return (
    <div className="flex flex-col gap-3">
      <header className="flex min-h-9 items-center gap-2.5">
        <h1 className="truncate text-base font-semibold tracking-tight">{title}</h1>
        {status}
        <div className="ml-auto flex">{action}</div>
      </header>
      {children}
    </div>
  );
}
