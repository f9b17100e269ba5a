import { CircleAlert, TriangleAlert } from "lucide-react";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { cn } from "@/components/ui/cn";
import { formatCount } from "@/components/ui/format";
import { Notice } from "@/components/ui/notice";
import type { Outcome } from "@/lib/campaigns/results";
import type { Finding } from "@/lib/campaigns/schemas";

export function OutcomeNotice({ outcome }: { outcome: Outcome | undefined }) {
  const [first, ...others] = new Set(outcome?.notices);
  if (!first) return null;
  return <Notice tone={outcome?.saved ? "neutral" : "danger"} title={first} suggestions={others} />;
}

const SEVERITIES = {
  error: { Icon: CircleAlert, label: "Error", classes: "text-danger" },
  warning: { Icon: TriangleAlert, label: "Warning", classes: "text-warning" },
};

/** "2 errors", "1 warning". */
function FindingCounts({ findings }: { findings: Finding[] }) {
  return [...Map.groupBy(findings, (finding) => finding.severity)].map(([severity, { length }]) => (
    <Badge key={severity} tone={severity === "error" ? "danger" : "warning"}>
      {formatCount(length, severity)}
    </Badge>
  ));
}

function FindingItem({ finding: { severity, message, suggestions = [] } }: { finding: Finding }) {
  const { Icon, label, classes } = SEVERITIES[severity];
  // A message ends with its sources, so that it stands alone in a chat. Here they are small print.
  const [statement, ...sources] = message.split(" Source: ");
  return (
    <li className="flex gap-3 px-5 py-4">
      <Icon role="img" aria-label={label} className={cn("mt-0.5", classes)} />
      <div className="flex min-w-0 flex-col gap-1.5 wrap-anywhere">
        <p>{statement}</p>
        {suggestions.length > 0 && <p className="font-medium">{suggestions.join(" ")}</p>}
        {sources.length > 0 && <p className="text-xs text-muted-foreground">Source: {sources.join(" ")}</p>}
      </div>
    </li>
  );
}

export function Findings({ findings }: { findings: Finding[] }) {
  if (findings.length === 0) return null;
  return (
    <Card>
      <div className="flex h-14 items-center gap-2 border-b px-5">
        <h2 className="mr-auto font-semibold">Checks</h2>
        <FindingCounts findings={findings} />
      </div>
      <ul className="divide-y">
        {findings.map((finding, index) => (
          <FindingItem key={index} finding={finding} />
        ))}
      </ul>
    </Card>
  );
}

/** Warns that saving a draft will replace a version that its author has not seen. */
export function OvertakenNotice({ draftOf, latest }: { draftOf: number | undefined; latest: number }) {
  if (draftOf === undefined || draftOf === latest) return null;
  return (
    <Notice tone="warning" title="This has changed since you began editing.">
      Save to put your draft over it, or discard your draft to see the latest.
    </Notice>
  );
}
