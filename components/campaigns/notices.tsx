import { Notice } from "@/components/ui/notice";
import type { Outcome } from "@/lib/campaigns/results";
import type { Finding } from "@/lib/campaigns/schemas";

export function OutcomeNotice({ outcome }: { outcome: Outcome | undefined }) {
  const [first, ...others] = new Set(outcome?.notices);
  if (!first) return null;
  return <Notice tone={outcome?.saved ? "neutral" : "danger"} title={first} suggestions={others} />;
}

export function Findings({ findings }: { findings: Finding[] }) {
  return findings.map(({ severity, message, suggestions, source }, index) => (
    <Notice
      key={index}
      tone={severity === "error" ? "danger" : "warning"}
      title={
        <>
          <span className="sr-only">{severity === "error" ? "Error: " : "Warning: "}</span>
          {message}
        </>
      }
    >
      {suggestions?.map((suggestion) => (
        <p key={suggestion}>{suggestion}</p>
      ))}
      {source && (
        <p className="mt-1 text-xs">
          Source: {source.name} ({source.date})
        </p>
      )}
    </Notice>
  ));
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
