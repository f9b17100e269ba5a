"use client";

import { ChevronLeft } from "lucide-react";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { Skeleton } from "@/components/ui/skeleton";
import { Tab, TabList, TabPanel, Tabs } from "@/components/ui/tabs";
import type { FileStatus } from "@/lib/intents/schemas";
import { SideBySide } from "./editor/side-by-side";
import { DependencyGraph } from "./graph/dependency-graph";
import { History } from "./history";
import { IntentActions } from "./intent-actions";
import { useLibrary } from "./library-context";
import { LibraryError } from "./library-error";
import { StatusBadge } from "./statuses";
import { useIntent } from "./use-intent";

const ADVICE: Partial<Record<FileStatus, string>> = {
  intent_changed: "Generate the Dart again, or mark it as in step if the code is still right.",
  code_changed: "Update the intent from the code, or mark it as in step if the intent is still right.",
  both_changed: "Choose which one leads: generate the Dart, or update the intent from the code.",
};

export function IntentDetail({ path }: { path: string }) {
  const { canEdit, select } = useLibrary();
  const { value: intent, error } = useIntent(path);
  const back = (
    <Button
      variant="ghost"
      size="icon"
      aria-label="All intents"
      title="All intents"
      className="-ml-2"
      onClick={() => select()}
    >
      <ChevronLeft />
    </Button>
  );
  if (!intent) {
    const action = <Button onClick={() => select()}>All intents</Button>;
    return error ? <LibraryError error={error} action={action} /> : <Skeleton className="h-96 rounded-lg" />;
  }
  const advice = canEdit && ADVICE[intent.status];
  return (
    <div className="flex flex-col gap-3">
      <div className="flex flex-wrap items-start justify-between gap-x-4 gap-y-3">
        <div className="min-w-0 flex-1 basis-56">
          <div className="flex h-9 items-center gap-2">
            {back}
            <h2 className="-ml-1 truncate text-base font-semibold tracking-tight">{intent.name}</h2>
            <StatusBadge status={intent.status} />
          </div>
          <p className="font-mono text-xs wrap-anywhere text-muted-foreground">{intent.path}</p>
        </div>
        {canEdit && <IntentActions intent={intent} />}
      </div>
      <LibraryError error={error} />
      {advice && <Notice title={advice} />}
      <Tabs defaultValue="source" className="gap-4">
        <TabList aria-label="Views">
          <Tab value="source">Intent and code</Tab>
          <Tab value="graph">Dependencies</Tab>
          <Tab value="history">History</Tab>
        </TabList>
        <TabPanel value="source">
          <SideBySide intent={intent} />
        </TabPanel>
        <TabPanel value="graph">
          <DependencyGraph path={intent.path} />
        </TabPanel>
        <TabPanel value="history">
          <History intent={intent} />
        </TabPanel>
      </Tabs>
    </div>
  );
}
