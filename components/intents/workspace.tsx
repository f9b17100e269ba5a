"use client";

import { FileCode, PanelLeft, Plus, Upload } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { api } from "@/components/api/client";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { cn } from "@/components/ui/cn";
import { EmptyState } from "@/components/ui/empty-state";
import { Page, PageHeader, Section } from "@/components/ui/page";
import { ChangeDialog } from "./changes/change-dialog";
import { CreateDialog } from "./changes/create-dialog";
import { ImportDialog } from "./changes/import-dialog";
import { EXAMPLE_FILES } from "./example";
import { DependencyGraph } from "./graph/dependency-graph";
import { IntentDetail } from "./intent-detail";
import { useLibrary, useLive } from "./library-context";
import { DeletedFiles, SyncHint } from "./library-notes";
import { LibraryBrowser } from "./tree/library-browser";

function ExampleDialog({ onClose }: { onClose: () => void }) {
  const { select } = useLibrary();
  return (
    <ChangeDialog
      title="Add the example"
      description="A small plant shop: a type, a command, an API, a widget and a theme."
      confirmLabel="Add the example"
      done="Example added"
      preview={(asked) => api.intents.import({ ...asked, files: EXAMPLE_FILES })}
      onApplied={() => select(EXAMPLE_FILES[0]?.path)}
      onClose={onClose}
    />
  );
}

const DIALOGS = { create: CreateDialog, import: ImportDialog, example: ExampleDialog };

function Library({ isListHidden }: { isListHidden: boolean }) {
  const { selected, canEdit } = useLibrary();
  const list = useRef<HTMLDivElement>(null);
  const detail = useRef<HTMLDivElement>(null);
  const shown = useRef(selected);
  // What had the focus may go with the old view: a node of the graph, the back button, or on a phone the tree.
  useEffect(() => {
    if (shown.current === selected) return;
    shown.current = selected;
    const focused = document.activeElement;
    if (focused !== document.body && focused?.getClientRects().length) return;
    (selected ? detail : list).current?.focus({ preventScroll: true });
  }, [selected]);
  return (
    <div className="flex gap-6 max-lg:flex-col lg:items-start">
      <div
        ref={list}
        tabIndex={-1}
        className={cn(
          "flex shrink-0 flex-col gap-2 outline-none lg:w-68",
          selected && (isListHidden ? "hidden" : "max-lg:hidden"),
        )}
      >
        <LibraryBrowser />
      </div>
      <div ref={detail} tabIndex={-1} className="@container flex min-w-0 flex-1 flex-col gap-8 outline-none">
        {selected ? (
          <IntentDetail key={selected} path={selected} />
        ) : (
          <>
            <Section title="Dependencies">
              <DependencyGraph />
            </Section>
            {canEdit && <SyncHint />}
            <DeletedFiles />
          </>
        )}
      </div>
    </div>
  );
}

export function Workspace({ total: firstTotal }: { total: number }) {
  const { canEdit, selected } = useLibrary();
  const { value: total = firstTotal } = useLive(
    "",
    async (project) => (await api.intents.tree({ project, limit: 1 })).total,
  );
  const [isListHidden, setListHidden] = useState(false);
  const [open, setOpen] = useState<keyof typeof DIALOGS>();
  const OpenDialog = open && DIALOGS[open];
  const isEmpty = total === 0 && !selected;

  const actions = (
    <>
      {selected && (
        <Button className="max-lg:hidden" onClick={() => setListHidden(!isListHidden)}>
          <PanelLeft /> {isListHidden ? "Show the list" : "Hide the list"}
        </Button>
      )}
      {canEdit && (
        <>
          <Button onClick={() => setOpen("import")}>
            <Upload /> Import
          </Button>
          <Button variant={selected ? "secondary" : "primary"} onClick={() => setOpen("create")}>
            <Plus /> New intent
          </Button>
        </>
      )}
    </>
  );
  return (
    <Page className="max-w-[110rem] gap-6">
      <PageHeader
        title="Intents"
        status={!canEdit && <Badge>View only</Badge>}
        description="Specifications in YAML, kept in step with their Dart code."
        actions={actions}
      />
      {isEmpty ? (
        <>
          <EmptyState
            icon={FileCode}
            title="No intents yet"
            description="An intent says what a type, command, API, widget or theme means. Its Dart code, test and mock are generated from it."
          >
            {canEdit && <Button onClick={() => setOpen("example")}>Use the example</Button>}
          </EmptyState>
          {canEdit && <SyncHint />}
          <DeletedFiles />
        </>
      ) : (
        <Library isListHidden={isListHidden} />
      )}
      {OpenDialog && <OpenDialog onClose={() => setOpen(undefined)} />}
    </Page>
  );
}
