import { cn } from "./cn";

const graphemes = new Intl.Segmenter("en");

/** The first character of a name, drawn by CSS so that it stays out of the text of the name beside it. */
export function Avatar({ name, className }: { name: string; className?: string }) {
  return (
    <span
      aria-hidden
      data-initial={graphemes.segment(name.trim()).containing(0)?.segment}
      className={cn(
        "grid size-6 shrink-0 place-items-center overflow-hidden rounded-full bg-selected text-xs font-semibold text-foreground uppercase before:content-[attr(data-initial)]",
        className,
      )}
    />
  );
}
