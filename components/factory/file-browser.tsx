"use client";

import { useState } from "react";
import { api } from "@/components/api/client";
import { Card } from "@/components/ui/card";
import { formatCount } from "@/components/ui/format";
import { Input } from "@/components/ui/input";
import { ErrorNotice } from "@/components/ui/notice";
import { Skeleton } from "@/components/ui/skeleton";
import { FileList } from "./file-list";
import { toFileTree } from "./file-tree";
import { FileViewer } from "./file-viewer";
import { useLoaded } from "./use-loaded";

async function listPaths(runId: string): Promise<string[]> {
  const paths: string[] = [];
  let cursor: string | undefined;
  do {
    const { files = [], nextCursor } = await api.factory.readFile({ runId, cursor });
    paths.push(...files.map(({ path }) => path));
    cursor = nextCursor;
  } while (cursor);
  return paths;
}

export function FileBrowser({ runId }: { runId: string }) {
  const { value: paths, error } = useLoaded(() => listPaths(runId));
  const [chosen, setChosen] = useState<string>();
  const [search, setSearch] = useState("");
  if (error) return <ErrorNotice error={error} />;
  if (!paths) return <Skeleton className="h-144 rounded-lg" />;

  const selected = chosen ?? paths.find((path) => path.includes("/pages/")) ?? "protocol-log.json";
  const wanted = search.trim().toLowerCase();
  const matches = paths.filter((path) => path.toLowerCase().includes(wanted));
  return (
    <Card className="grid grid-cols-1 overflow-hidden md:h-144 md:grid-cols-[18rem_minmax(0,1fr)] md:grid-rows-1">
      <div className="flex min-h-0 flex-col max-md:max-h-72 max-md:border-b md:border-r">
        <div className="flex h-13 shrink-0 items-center border-b px-2">
          <Input
            type="search"
            aria-label="Find a file"
            placeholder={`Find among ${formatCount(paths.length, "file")}`}
            value={search}
            onChange={(event) => setSearch(event.target.value)}
          />
        </div>
        <nav aria-label="Files" className="overflow-y-auto p-2">
          <FileList
            key={wanted}
            folder={toFileTree(matches)}
            selected={selected}
            expanded={wanted !== ""}
            onSelect={setChosen}
          />
          {matches.length === 0 && <p className="p-1.5 text-muted-foreground">No file has that in its path.</p>}
        </nav>
      </div>
      <FileViewer key={selected} runId={runId} path={selected} />
    </Card>
  );
}
