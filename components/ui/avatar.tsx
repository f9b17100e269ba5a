import { cn } from "./cn";

const graphemes = new Intl.Segmenter("en");

/** The first character of a name, which is always shown beside it. */
export function Avatar({ name, className }: { name: string; className?: string }) {
  return (
    <span
      aria-hidden
      className={cn(
        "grid size-6 shrink-0 place-items-center overflow-hidden rounded-full bg-selected text-xs font-semibold text-foreground uppercase",
        className,
      )}
    >
      {graphemes.segment(name.trim()).containing(0)?.segment}
    </span>
  );
}
