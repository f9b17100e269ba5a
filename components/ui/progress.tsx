import { cn } from "./cn";

interface ProgressProps {
  label: string;
  /** From 0 to 1. Without it the bar only shows that work is going on. */
  value?: number;
  className?: string;
}

export function Progress({ label, value, className }: ProgressProps) {
  const percent = value === undefined ? undefined : Math.round(value * 100);
  return (
    <div
      role="progressbar"
      aria-label={label}
      aria-valuenow={percent}
      className={cn("h-1 overflow-hidden rounded-full bg-selected", className)}
    >
      <div
        className={cn("h-full rounded-full bg-accent transition-[width]", percent === undefined && "animate-sweep")}
        style={{ width: `${percent ?? 33}%` }}
      />
    </div>
  );
}
