import { Card } from "@/components/ui/card";
import { Progress } from "@/components/ui/progress";
import { isFinished, type Run } from "@/lib/factory/schemas";
import { Stage, type StageLog } from "./stage";

export function Stages({ run, log }: { run: Run; log: StageLog[] }) {
  const done = run.stages.filter(({ status }) => status !== "waiting" && status !== "running").length;
  return (
    <Card className="relative overflow-hidden">
      {!isFinished(run.status) && (
        <Progress
          label="Stages done"
          value={run.status === "queued" ? undefined : done / run.stages.length}
          className="absolute inset-x-0 top-0 h-0.5 rounded-none"
        />
      )}
      <ol aria-label="Stages" className="divide-y">
        {run.stages.map((stage) => (
          <Stage key={stage.stage} stage={stage} log={log.filter((entry) => entry.stage === stage.stage)} />
        ))}
      </ol>
    </Card>
  );
}
