import { SwatchBook } from "lucide-react";
import { Card } from "@/components/ui/card";
import { formatCount } from "@/components/ui/format";
import { RelativeTime } from "@/components/ui/relative-time";
import { RowLink } from "@/components/ui/table";
import { COLOR_ROLES } from "@/lib/references/core";
import type { Reference } from "@/lib/references/schemas";
import { ORIGIN_WORDS } from "./words";

function paletteOf({ findings, colors }: Reference): string[] {
  const chosen = COLOR_ROLES.flatMap((role) => findings.filter(({ path }) => path === `colors.${role}`));
  return [...new Set([...chosen.map(({ value }) => String(value)), ...colors.flatMap(({ hex }) => hex ?? [])])].slice(
    0,
    6,
  );
}

export function ReferenceCard({ reference, href }: { reference: Reference; href: string }) {
  const { site, number, origin, createdAt, page, colors, elements } = reference;
  const palette = paletteOf(reference);
  const picture = page?.url ?? elements.find(({ cropUrl }) => cropUrl)?.cropUrl;
  return (
    <Card className="relative overflow-hidden transition-colors hover:border-input">
      <div className="flex aspect-video items-center justify-center overflow-hidden border-b bg-muted text-muted-foreground">
        {picture ? (
          <img src={picture} alt="" loading="lazy" className="size-full object-cover object-top" />
        ) : palette.length > 0 ? (
          palette.map((hex) => (
            <span
              key={hex}
              className="-mx-1 size-11 rounded-full border border-input ring-2 ring-muted"
              style={{ background: hex }}
            />
          ))
        ) : (
          <SwatchBook className="size-5" />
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
