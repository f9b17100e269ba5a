import { Download, Ellipsis, History, RefreshCw, Trash2 } from "lucide-react";
import { useRouter } from "next/navigation";
import { useState } from "react";
import { api } from "@/components/api/client";
import { useProject } from "@/components/projects/project-context";
import { Button } from "@/components/ui/button";
import { ConfirmAction } from "@/components/ui/confirm";
import { Dialog } from "@/components/ui/dialog";
import { Menu, MenuItem, MenuSeparator } from "@/components/ui/menu";
import { ErrorNotice } from "@/components/ui/notice";
import { useAction } from "@/components/ui/use-action";
import { isFinished, type Run } from "@/lib/factory/schemas";
import { RevisionForm } from "./revision-form";
import { RollbackForm } from "./rollback-form";

function CancelButton({ runId }: { runId: string }) {
  const cancel = useAction(() => api.factory.cancel({ runId }));
  return (
    <>
      <ErrorNotice error={cancel.error} />
      <Button pending={cancel.pending} onClick={() => cancel.run()}>
        Cancel run
      </Button>
    </>
  );
}

function RunMenu({ run }: { run: Run }) {
  const router = useRouter();
  const [open, setOpen] = useState<"rerun" | "rollback" | "delete">();
  const dialog = (name: typeof open) => ({ open: open === name, onOpenChange: () => setOpen(undefined) });

  async function remove(): Promise<void> {
    await api.factory.delete({ runId: run.runId });
    router.replace(`/p/${run.projectId}/apps`);
  }

  return (
    <>
      <Menu
        trigger={
          <Button size="icon" aria-label="More actions" className="size-9">
            <Ellipsis />
          </Button>
        }
      >
        <MenuItem disabled={!isFinished(run.status)} onSelect={() => setOpen("rerun")}>
          <RefreshCw />
          Run again
        </MenuItem>
        <MenuItem disabled={run.rollbackStages.length === 0} onSelect={() => setOpen("rollback")}>
          <History />
          Roll back
        </MenuItem>
        <MenuSeparator />
        <MenuItem onSelect={() => setOpen("delete")}>
          <Trash2 />
          Delete
        </MenuItem>
      </Menu>
      <Dialog
        title="Run again"
        description="Makes a new run from the same document."
        className="max-w-lg"
        {...dialog("rerun")}
      >
        <RevisionForm run={run} kind="rerun" />
      </Dialog>
      <Dialog
        title="Roll back"
        description="Makes a new run that redoes this one from a stage onwards."
        {...dialog("rollback")}
      >
        <RollbackForm run={run} />
      </Dialog>
      <Dialog
        title="Delete this run?"
        description="Its files and its log go too. Other runs stay as they are."
        {...dialog("delete")}
      >
        <ConfirmAction confirmLabel="Delete run" destructive onConfirm={remove} />
      </Dialog>
    </>
  );
}

export function RunActions({ run }: { run: Run }) {
  const { canEdit } = useProject();
  const failed = run.status === "failed";
  return (
    <>
      {canEdit && !isFinished(run.status) && <CancelButton runId={run.runId} />}
      {run.downloadUrl && (
        <Button asChild variant={failed ? "secondary" : "primary"}>
          <a href={run.downloadUrl} download>
            <Download />
            {failed ? "Download log" : "Download ZIP"}
          </a>
        </Button>
      )}
      {canEdit && <RunMenu run={run} />}
    </>
  );
}
