import { useState } from "react";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { Section } from "@/components/ui/page";
import type { Difference } from "@/lib/factory/schemas";

const ROWS_AT_FIRST = 10;

const CHANGES = {
  added: { tone: "success", word: "Added" },
  removed: { tone: "danger", word: "Removed" },
  changed: { tone: "neutral", word: "Changed" },
} as const;

export function Differences({ title, differences }: { title: string; differences: Difference[] }) {
  const [showAll, setShowAll] = useState(false);
  if (differences.length === 0) return null;
  const toggle = differences.length > ROWS_AT_FIRST && (
    <button type="button" className="link" onClick={() => setShowAll(!showAll)}>
      {showAll ? "Show fewer" : `Show all ${differences.length.toLocaleString("en")}`}
    </button>
  );
  return (
    <Section title={title} actions={toggle}>
      <Card>
        <ul aria-label={title} className="divide-y">
          {differences.slice(0, showAll ? undefined : ROWS_AT_FIRST).map(({ change, subject, details }) => (
            <li key={change + subject} className="flex items-start gap-3 px-4 py-3">
              <Badge tone={CHANGES[change].tone} className="w-18 justify-center">
                {CHANGES[change].word}
              </Badge>
              <div className="min-w-0 wrap-anywhere">
                <p className="font-medium">{subject}</p>
                {details.map((detail) => (
                  <p key={detail} className="text-muted-foreground">
                    {detail}
                  </p>
                ))}
              </div>
            </li>
          ))}
        </ul>
      </Card>
    </Section>
  );
}
