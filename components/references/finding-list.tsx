import { PART_LABELS } from "@/components/brand/labels";
import { Swatch } from "@/components/brand/swatch";
import { Card } from "@/components/ui/card";
import { describeValue } from "@/lib/references/core";
import type { Reference } from "@/lib/references/schemas";
import { Crop, Selector } from "./evidence";

export function FindingList({ findings }: Pick<Reference, "findings">) {
  return (
    <Card>
      <ul className="divide-y">
        {Object.entries(PART_LABELS).flatMap(([part, label]) => {
          const finding = findings.find(({ path }) => path === part);
          if (!finding) return [];
          const { value, confidence, note, selector, cropUrl } = finding;
          return (
            <li key={part} className="flex items-center gap-3 px-4 py-2.5">
              <div className="min-w-0 flex-1 space-y-0.5">
                <p className="truncate text-xs text-muted-foreground" title={note}>
                  {label} · {Math.round(confidence * 100)}% sure{note && ` · ${note}`}
                </p>
                <p className="flex items-center gap-2 font-medium">
                  {/colors\./i.test(part) && <Swatch color={String(value)} />}
                  <span className="line-clamp-2 wrap-anywhere">{describeValue(value)}</span>
                </p>
                {selector && <Selector selector={selector} />}
              </div>
              {cropUrl && <Crop url={cropUrl} label={`the evidence for ${label.toLowerCase()}`} />}
            </li>
          );
        })}
      </ul>
    </Card>
  );
}
