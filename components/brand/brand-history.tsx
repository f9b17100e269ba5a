"use client";

import { useState } from "react";
import { toast } from "sonner";
import { api, type Outputs } from "@/components/api/client";
import { useProject } from "@/components/projects/project-context";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { ErrorNotice } from "@/components/ui/notice";
import { Section } from "@/components/ui/page";
import { RelativeTime } from "@/components/ui/relative-time";
import { Table, Td, Th, Tr } from "@/components/ui/table";
import { useAction } from "@/components/ui/use-action";
import type { ChangeKind } from "@/lib/brand/schemas";
import { PART_LABELS } from "./labels";
import { Swatch } from "./swatch";
import { useBrandWrite } from "./use-brand-write";

type HistoryPage = Outputs["brand"]["listVersions"];

const VERBS: Record<ChangeKind, string> = {
  edit: "Edited",
  import: "Imported",
  reference: "Read from",
  restore: "Restored",
};

function Entry({ entry }: { entry: HistoryPage["versions"][number] }) {
  const parts = entry.changed.map((part) => PART_LABELS[part]).join(", ");
  return (
    <>
      <Td className="tabular-nums">{entry.version}</Td>
      <Td className="max-sm:px-0">
        <p className="truncate">{`${VERBS[entry.kind]} ${entry.source ?? ""}`}</p>
        <p className="truncate text-xs text-muted-foreground" title={parts}>
          {parts.charAt(0) + parts.slice(1).toLowerCase()}
        </p>
      </Td>
      <Td className="max-sm:hidden">
        <span className="flex gap-1">
          {Object.entries(entry.brand.colors).map(([role, color]) => (
            <Swatch key={role} color={color} />
          ))}
        </span>
      </Td>
      <Td className="text-muted-foreground max-lg:hidden">{entry.author}</Td>
      <Td className="text-muted-foreground max-md:hidden">
        <RelativeTime date={entry.createdAt} />
      </Td>
    </>
  );
}

export function BrandHistory({ firstPage, version }: { firstPage: HistoryPage; version: number }) {
  const { id, canEdit } = useProject();
  const [{ versions, nextCursor }, setLoaded] = useState(firstPage);
  const older = useAction(async () => {
    const page = await api.brand.listVersions({ project: id, cursor: nextCursor });
    setLoaded({ ...page, versions: [...versions, ...page.versions] });
  });
  const restore = useBrandWrite(async (project, wanted: number) => {
    await api.brand.restore({ project, version: wanted });
    toast.success(`Restored version ${wanted}`);
  });
  const head = (
    <>
      <Th className="w-20">Version</Th>
      <Th className="max-sm:px-0">Change</Th>
      <Th className="w-32 max-sm:hidden">Colours</Th>
      <Th className="w-36 max-lg:hidden">By</Th>
      <Th className="w-36 max-md:hidden">When</Th>
      <Th className="w-28">
        <span className="sr-only">Action</span>
      </Th>
    </>
  );
  return (
    <Section title="History" description="Restoring adds a version, so nothing is lost.">
      <ErrorNotice error={restore.error ?? older.error} />
      <Table label="Brand history" head={head}>
        {versions.map((entry) => (
          <Tr key={entry.version}>
            <Entry entry={entry} />
            <Td className="text-right">
              {entry.version === version && <Badge>Current</Badge>}
              {entry.version !== version && canEdit && (
                <Button
                  size="sm"
                  aria-label={`Restore version ${entry.version}`}
                  disabled={restore.pending}
                  onClick={() => restore.run(entry.version)}
                >
                  Restore
                </Button>
              )}
            </Td>
          </Tr>
        ))}
      </Table>
      {nextCursor && (
        <Button className="self-center" pending={older.pending} onClick={() => older.run()}>
          Show older versions
        </Button>
      )}
    </Section>
  );
}
