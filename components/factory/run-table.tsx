"use client";

import { useRouter } from "next/navigation";
import { api } from "@/components/api/client";
import { useProject } from "@/components/projects/project-context";
import { RelativeTime } from "@/components/ui/relative-time";
import { RowLink, Table, Td, Th, Tr } from "@/components/ui/table";
import { isFinished, type RunListing } from "@/lib/factory/schemas";
import { RunBadge } from "./run-badge";
import { usePolling } from "@/components/ui/use-polling";

const POLL_MS = 1500;

export function RunTable({ runs }: { runs: RunListing[] }) {
  const project = useProject();
  const router = useRouter();
  const oldestUnfinished = runs.findLast(({ status }) => !isFinished(status));

  // Asks first, because a refresh that cannot reach the server would reload the page and lose its form.
  usePolling(oldestUnfinished !== undefined, POLL_MS, async () => {
    const latest =
      oldestUnfinished && (await api.factory.get({ runId: oldestUnfinished.runId }).catch(() => undefined));
    if (latest) router.refresh();
  });

  return (
    <Table
      label="Apps"
      head={
        <>
          <Th>App</Th>
          <Th className="w-28 sm:w-32">Status</Th>
          <Th className="w-24 text-right max-sm:hidden">Pages</Th>
          <Th className="w-40 text-right max-sm:hidden">Started</Th>
        </>
      }
    >
      {runs.map(({ runId, name, status, pages, createdAt }) => (
        <Tr key={runId}>
          <Td>
            <RowLink href={`/p/${project.id}/apps/${runId}`}>{name}</RowLink>
            <RelativeTime date={createdAt} className="block text-xs text-muted-foreground sm:hidden" />
          </Td>
          <Td>
            <RunBadge status={status} />
          </Td>
          <Td className="text-right tabular-nums max-sm:hidden">{pages ? pages.toLocaleString("en") : ""}</Td>
          <Td className="text-right text-muted-foreground max-sm:hidden">
            <RelativeTime date={createdAt} />
          </Td>
        </Tr>
      ))}
    </Table>
  );
}
