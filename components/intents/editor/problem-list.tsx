import { CircleAlert, CircleCheck, TriangleAlert } from "lucide-react";
import type { Problem } from "@/lib/intents/schemas";

const ICONS = {
  error: <CircleAlert aria-label="Error" className="mt-0.5 text-danger" />,
  warning: <TriangleAlert aria-label="Warning" className="mt-0.5 text-warning" />,
};

interface ProblemListProps {
  problems: Problem[];
  onGoToLine: (line: number) => void;
}

export function ProblemList({ problems, onGoToLine }: ProblemListProps) {
  return (
    <section aria-label="Problems" aria-live="polite" className="space-y-1.5">
      {problems.length === 0 && (
        <p className="flex items-center gap-2 text-muted-foreground">
          <CircleCheck className="text-success" />
          No problems
        </p>
      )}
      {problems.map(({ line, severity, message }, index) => (
        <p key={index} className="flex gap-2">
          {ICONS[severity]}
          <span className="min-w-0 wrap-anywhere">
            {line && (
              <button type="button" className="link" onClick={() => onGoToLine(line)}>
                Line {line}
              </button>
            )}{" "}
            {message}
          </span>
        </p>
      ))}
    </section>
  );
}
