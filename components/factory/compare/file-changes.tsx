import { useState } from "react";
import { DiffView } from "@/components/ui/diff-view";
import { formatCount } from "@/components/ui/format";
import { Select } from "@/components/ui/input";
import { ErrorNotice, Notice } from "@/components/ui/notice";
import { Section } from "@/components/ui/page";
import { Skeleton } from "@/components/ui/skeleton";
import type { Comparison } from "@/lib/factory/schemas";
import { readRunFile } from "../read-run-file";
import { useLoaded } from "../use-loaded";

const LONGEST_COMPARED = 400_000;

interface Runs {
  runId: string;
  baseRunId: string;
}

function FileDiff({ runId, baseRunId, path, change }: Runs & Comparison["files"][number]) {
  const { value: sides, error } = useLoaded(() =>
    Promise.all([
      change === "added" ? undefined : readRunFile(baseRunId, path, LONGEST_COMPARED),
      change === "removed" ? undefined : readRunFile(runId, path, LONGEST_COMPARED),
    ]),
  );
  if (error) return <ErrorNotice error={error} />;
  if (!sides) return <Skeleton className="h-48 rounded-lg" />;
  if (sides.some((side) => side && (side.isCut || side.content === undefined)))
    return <Notice title="This file is too large to compare here, or is not text. Both versions are in the ZIPs." />;
  return <DiffView path={path} before={sides[0]?.content} after={sides[1]?.content} />;
}

export function FileChanges({ files, ...runs }: Runs & Pick<Comparison, "files">) {
  const [chosen, setChosen] = useState<string>();
  const isWanted = (path: string) => (chosen ? path === chosen : path.includes("/pages/"));
  const file = files.find(({ path }) => isWanted(path)) ?? files[0];
  if (!file) return null;
  const picker = (
    <Select
      aria-label="Changed file"
      className="w-96 max-w-[calc(100vw-2rem)]"
      value={file.path}
      onChange={(event) => setChosen(event.target.value)}
    >
      {files.map(({ path, change }) => (
        <option key={path} value={path}>
          {change === "changed" ? path : `${path} (${change})`}
        </option>
      ))}
    </Select>
  );
  return (
    <Section title={formatCount(files.length, "changed file")} actions={picker}>
      <FileDiff key={file.path} {...runs} {...file} />
    </Section>
  );
}
