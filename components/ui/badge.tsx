import type { ComponentProps } from "react";
import { cn } from "./cn";

const TONES = {
  neutral: "bg-muted text-muted-foreground",
  accent: "bg-accent-soft text-accent",
  success: "bg-success-soft text-success",
  warning: "bg-warning-soft text-warning",
  danger: "bg-danger-soft text-danger",
};

export type Tone = keyof typeof TONES;

interface BadgeProps extends ComponentProps<"span"> {
  tone?: Tone;
}

export function Badge({ tone = "neutral", className, ...props }: BadgeProps) {
  return (
    <span
      className={cn(
        "inline-flex h-5.5 shrink-0 items-center gap-1.5 rounded-full px-2 text-xs font-medium tracking-normal whitespace-nowrap [&>svg]:size-3",
        TONES[tone],
        className,
      )}
      {...props}
    />
  );
}

/** A badge with a dot, which pulses while the work is `live`. */
export function Status({ live, children, ...props }: BadgeProps & { live?: boolean }) {
  return (
    <Badge {...props}>
      <span className={cn("size-1.5 rounded-full bg-current", live && "animate-pulse")} />
      {children}
    </Badge>
  );
}
