import { clsx } from "clsx";
import { ChevronDown } from "lucide-react";
import type { ComponentProps } from "react";

export function Select({ className, ...props }: ComponentProps<"select">) {
  return (
    <span className={clsx("relative flex min-w-0 items-center", className)}>
      <select className="control appearance-none truncate pr-control" {...props} />
      <ChevronDown className="pointer-events-none absolute right-3 text-muted-foreground" />
    </span>
  );
}
