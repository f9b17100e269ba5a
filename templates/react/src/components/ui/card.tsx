import { clsx } from "clsx";
import type { ComponentProps } from "react";

export function Card({ className, ...props }: ComponentProps<"div">) {
  return <div className={clsx("min-w-0 rounded-card border bg-surface shadow-card", className)} {...props} />;
}
