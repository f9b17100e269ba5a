import { Activity } from "lucide-react";
import Link from "next/link";
import { Status } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Page, PageHeader } from "@/components/ui/page";
import { RelativeTime } from "@/components/ui/relative-time";
import { Table, Td, Th, Tr } from "@/components/ui/table";
import { ACTIVITY_DAYS, type ToolCall } from "@/lib/activity/schemas";
import { serverApi } from "@/lib/surfaces/dashboard/server";

const OUTCOMES: Record<string, string> = {
  VALIDATION_ERROR: "Invalid input",
  INVALID_OPENAPI: "Not OpenAPI",
  IDEA_NOT_FOUND: "Not found",
  INSUFFICIENT_SCOPE: "Read-only",
  INTERNAL_ERROR: "Server error",
};

function Outcome({ errorCode }: Pick<ToolCall, "errorCode">) {
  if (!errorCode) return <Status tone="success">Done</Status>;
  const words = OUTCOMES[errorCode] ?? errorCode.charAt(0) + errorCode.slice(1).toLowerCase().replaceAll("_", " ");
  return <Status tone={errorCode === "CANCELLED" ? "neutral" : "danger"}>{words}</Status>;
}

function CallTable({ calls }: { calls: ToolCall[] }) {
  return (
    <Table
      label="Tool calls"
      head={
        <>
          <Th>Tool</Th>
          <Th className="w-36 max-xl:hidden">Project</Th>
          <Th className="w-32 max-md:hidden">Who</Th>
          <Th className="w-44 max-md:hidden">Client</Th>
          <Th className="w-22 text-right max-sm:hidden">Took</Th>
          <Th className="w-36">Outcome</Th>
          <Th className="w-36 max-sm:hidden">When</Th>
        </>
      }
    >
      {calls.map(({ id, tool, project, who, client, durationMs, errorCode, createdAt }) => (
        <Tr key={id}>
          <Td title={tool}>
            <code className="text-xs font-medium">{tool}</code>
            <span className="block truncate text-xs text-muted-foreground md:hidden">
              {who} · {client}
            </span>
          </Td>
          <Td title={project} className="max-xl:hidden">
            {project ?? <span className="text-muted-foreground">None</span>}
          </Td>
          <Td title={who} className="max-md:hidden">
            {who}
          </Td>
          <Td title={client} className="max-md:hidden">
            {client}
          </Td>
          <Td className="text-right tabular-nums max-sm:hidden">
            {durationMs < 1000 ? `${durationMs} ms` : `${(durationMs / 1000).toFixed(1)} s`}
          </Td>
          <Td title={errorCode}>
            <Outcome errorCode={errorCode} />
          </Td>
          <Td className="text-muted-foreground max-sm:hidden">
            <RelativeTime date={createdAt} />
          </Td>
        </Tr>
      ))}
    </Table>
  );
}

export async function ActivityPage({ cursor }: { cursor?: string }) {
  const { calls, nextCursor } = await serverApi.activity.list({ cursor });
  return (
    <Page>
      <PageHeader
        title="Activity"
        description={`Tool calls by your agents, and by others in your projects, in the last ${ACTIVITY_DAYS} days.`}
        back={cursor ? { href: "/settings/activity", label: "Newest" } : undefined}
      />
      {calls.length > 0 ? (
        <CallTable calls={calls} />
      ) : (
        <EmptyState
          icon={Activity}
          title="No calls yet"
          description="Each call that an agent makes shows here, without its content."
        >
          <Button variant="primary" asChild>
            <Link href="/settings/connect">Connect an agent</Link>
          </Button>
        </EmptyState>
      )}
      {nextCursor && (
        <Button className="self-center" asChild>
          <Link href={`/settings/activity?cursor=${nextCursor}`}>Older calls</Link>
        </Button>
      )}
    </Page>
  );
}
