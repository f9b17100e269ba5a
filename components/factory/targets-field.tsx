import { Segmented } from "@/components/ui/segmented";
import type { Target } from "@/lib/factory/schemas";

const CHOICES = [
  { value: "react", label: "React" },
  { value: "htmx", label: "HTMX" },
  { value: "both", label: "Both" },
] as const;

export function TargetsField({ targets, onChange }: { targets: Target[]; onChange: (targets: Target[]) => void }) {
  return (
    <Segmented
      label="Kind of app"
      value={targets.length > 1 ? "both" : (targets[0] ?? "react")}
      options={CHOICES}
      onChange={(choice) => onChange(choice === "both" ? ["react", "htmx"] : [choice])}
    />
  );
}
