import Link from "next/link";
import type { ComponentProps, ReactNode } from "react";
import { cn } from "./cn";

interface TableProps {
  /** Names the table for screen readers. */
  label: string;
  /** The `Th` cells. Columns are fixed: give all but the main one a width. */
  head: ReactNode;
  children: ReactNode;
}

export function Table({ label, head, children }: TableProps) {
  return (
    <div className="overflow-hidden rounded-lg border bg-card">
      <table aria-label={label} className="w-full table-fixed">
        <thead>
          <tr>{head}</tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </div>
  );
}

export function Th({ className, ...props }: ComponentProps<"th">) {
  return (
    <th
      scope="col"
      className={cn("h-9 truncate px-4 text-left text-xs font-medium text-muted-foreground", className)}
      {...props}
    />
  );
}

export function Tr({ className, ...props }: ComponentProps<"tr">) {
  return <tr className={cn("relative border-t has-data-row-link:hover:bg-muted/60", className)} {...props} />;
}

export function Td({ className, ...props }: ComponentProps<"td">) {
  return <td className={cn("h-12 truncate px-4", className)} {...props} />;
}

/** A link whose click area and focus ring cover the nearest positioned ancestor: a row or a card. */
export function RowLink({ className, ...props }: ComponentProps<typeof Link>) {
  return (
    <Link
      data-row-link
      className={cn(
        "font-medium outline-none after:absolute after:inset-0 after:rounded-lg after:-outline-offset-2 focus-visible:after:outline-2",
        className,
      )}
      {...props}
    />
  );
}
