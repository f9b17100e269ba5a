import { SwatchBook } from "lucide-react";
import { Card } from "@/components/ui/card";
import { formatCount } from "@/components/ui/format";
import { RelativeTime } from "@/components/ui/relative-time";
import { RowLink } from "@/components/ui/table";
import type { Reference } from "@/lib/references/schemas";
import { ORIGIN_WORDS } from "./words";

function paletteOf({ findings, colors }: Reference): string[] {
  const chosen = findings.filter(({ path }) => path.startsWith("colors.")).map(({ value }) => String(value));
  return [...new Set([...chosen, ...colors.flatMap(({ hex }) => hex ?? [])])].slice(0, 8);
}

export function ReferenceCard({ reference, href }: { reference: Reference; href: string }) {
  const { site, number, origin, createdAt, page, colors, elements } = reference;
  const palette = paletteOf(reference);
  const picture = page?.url ?? elements.find(({ cropUrl }) => cropUrl)?.cropUrl;
  return (
    <Card className="relative overflow-hidden transition-colors hover:border-input">
      <div className="flex aspect-video flex-col border-b bg-muted text-muted-foreground">
        {picture && (
          <img src={picture} alt="" loading="lazy" className="min-h-0 w-full flex-1 object-cover object-top" />
        )}
        {!picture && palette.length === 0 && <SwatchBook className="m-auto size-5" />}
        {palette.length > 0 && (
          <div aria-hidden className={picture ? "flex h-2 shrink-0" : "flex flex-1"}>
            {palette.map((hex) => (
              <span key={hex} className="flex-1 first:flex-2" style={{ background: hex }} />
            ))}
          </div>
        )}
      </div>
      <div className="space-y-1 px-4 py-3">
        <div className="flex items-baseline justify-between gap-3">
          <RowLink href={href} className="truncate">
            {site}
          </RowLink>
          <span className="shrink-0 text-xs text-muted-foreground tabular-nums">Session {number}</span>
        </div>
        <p className="truncate text-xs text-muted-foreground">
          {ORIGIN_WORDS[origin]} <RelativeTime date={createdAt} /> · {formatCount(colors.length, "colour")},{" "}
          {formatCount(elements.length, "element")}
        </p>
      </div>
    </Card>
  );
}
