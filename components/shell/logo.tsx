import { cn } from "@/components/ui/cn";

/** Three threads that leave as an arrow. app/icon.svg is the same drawing. */
export function LogoMark({ className }: { className?: string }) {
  return (
    <svg viewBox="0 0 32 32" aria-hidden className={cn("size-6 shrink-0", className)}>
      <rect width="32" height="32" rx="8" fill="#5145cd" />
      <g fill="none" stroke="#fff" strokeWidth="3" strokeLinecap="round" strokeLinejoin="round">
        <path d="M12 9h11v11M23 9 9 23" />
        <path d="m9 15.5 3-3M16.5 23l3-3" opacity=".7" />
      </g>
    </svg>
  );
}

export function Logo() {
  return (
    <span className="flex items-center gap-2 text-base font-semibold tracking-tight">
      <LogoMark />
      Launchloom
    </span>
  );
}
