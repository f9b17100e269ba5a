import { clsx } from "clsx";
import { Search } from "lucide-react";
import type { ComponentProps } from "react";

export function SearchInput({ className, label, ...props }: ComponentProps<"input"> & { label: string }) {
  return (
    <span className={clsx("relative flex min-w-0 items-center", className)}>
      <Search className="pointer-events-none absolute left-3 text-muted-foreground" />
      <input type="search" aria-label={label} placeholder={label} className="control pl-control" {...props} />
    </span>
  );
}
