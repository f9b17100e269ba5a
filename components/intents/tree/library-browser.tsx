"use client";

import { Search } from "lucide-react";
import { useState } from "react";
import { api, type Inputs, type Outputs } from "@/components/api/client";
import { Button } from "@/components/ui/button";
import { formatCount } from "@/components/ui/format";
import { Input, Select } from "@/components/ui/input";
import { ErrorNotice } from "@/components/ui/notice";
import { Skeleton } from "@/components/ui/skeleton";
import type { FileStatus } from "@/lib/intents/schemas";
import { useLive } from "../library-context";
import { ALL_STATUSES, STATUSES } from "../statuses";
import { IntentTree } from "./intent-tree";

const PAGE_SIZE = 5000;
const SEARCH_DELAY_MS = 200;

async function loadTree(filter: Inputs["intents"]["tree"]): Promise<Outputs["intents"]["tree"]> {
  let tree = await api.intents.tree({ ...filter, limit: PAGE_SIZE });
  while (tree.nextCursor) {
    const page = await api.intents.tree({ ...filter, limit: PAGE_SIZE, cursor: tree.nextCursor });
    tree = { ...page, entries: [...tree.entries, ...page.entries] };
  }
  return tree;
}

export function LibraryBrowser() {
  const [text, setText] = useState("");
  const [status, setStatus] = useState<FileStatus>();
  const search = text.trim() || undefined;
  const filter = search || status ? `${status} ${search}` : "";
  const { value: tree, error } = useLive(
    filter,
    async (project) => ({ ...(await loadTree({ project, search, status })), filter }),
    search ? SEARCH_DELAY_MS : 0,
  );
  function clear() {
    setText("");
    setStatus(undefined);
  }

  return (
    <>
      <div className="relative">
        <Search className="pointer-events-none absolute top-2.5 left-2.5 text-muted-foreground" />
        <Input
          type="search"
          aria-label="Search intents"
          placeholder="Search names and text"
          maxLength={200}
          value={text}
          onChange={(event) => setText(event.target.value)}
          className="pl-8"
        />
      </div>
      <Select
        aria-label="Status"
        value={status ?? ""}
        onChange={(event) => setStatus(ALL_STATUSES.find((each) => each === event.target.value))}
      >
        <option value="">Any status</option>
        {ALL_STATUSES.map((each) => (
          <option key={each} value={each}>
            {STATUSES[each].label} ({(tree?.counts[each] ?? 0).toLocaleString("en")})
          </option>
        ))}
      </Select>
      <ErrorNotice error={error} />
      {!tree && !error && <Skeleton className="h-64 rounded-lg" />}
      {tree && tree.total > 0 && <IntentTree key={tree.filter} entries={tree.entries} isFiltered={!!tree.filter} />}
      <div className="flex min-h-8 items-center justify-between gap-2">
        <p role="status" className="text-xs text-muted-foreground">
          {tree && (tree.filter ? formatCount(tree.total, "match", "matches") : formatCount(tree.total, "intent"))}
        </p>
        {filter && (
          <Button variant="ghost" size="sm" onClick={clear}>
            Show all
          </Button>
        )}
      </div>
    </>
  );
}
