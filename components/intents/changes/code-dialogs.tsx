"use client";

import { useState } from "react";
import { api } from "@/components/api/client";
import { formatCount } from "@/components/ui/format";
import { Checkbox } from "@/components/ui/input";
import { useLibrary } from "../library-context";
import type { OpenIntent } from "../use-intent";
import { ChangeDialog } from "./change-dialog";
import { FoldedList } from "./review";

export interface IntentDialogProps {
  intent: OpenIntent;
  onClose: () => void;
}

export function LeftToWrite({ unimplemented }: { unimplemented: string[] }) {
  return (
    <FoldedList title={`${formatCount(unimplemented.length, "part")} left for you to write`} items={unimplemented} />
  );
}

export function GenerateDialog({ intent: { path, name }, onClose }: IntentDialogProps) {
  const [overwrite, setOverwrite] = useState(false);
  return (
    <ChangeDialog
      title={`Generate Dart for ${name}`}
      confirmLabel={overwrite ? "Replace the code" : "Generate"}
      done="Dart generated"
      destructive={overwrite}
      variant={String(overwrite)}
      preview={(asked) => api.intents.generate({ ...asked, path, overwrite })}
      details={({ kept, unimplemented }) => (
        <>
          {(overwrite || kept.length > 0) && (
            <Checkbox
              label="Replace hand-written and edited files too"
              hint="Their present text stays in the history."
              checked={overwrite}
              onChange={(event) => setOverwrite(event.target.checked)}
            />
          )}
          <LeftToWrite unimplemented={unimplemented} />
        </>
      )}
      onClose={onClose}
    />
  );
}

export function UpdateDialog({ intent: { path, name, version, artifacts }, onClose }: IntentDialogProps) {
  async function codeOf(project: string) {
    const paths = artifacts.filter(({ type }) => type === "code").map((artifact) => artifact.path);
    const stem = path.replace(/([._]intent)?\.ya?ml$/i, "");
    const file = await api.intents.get({
      project,
      path: paths.find((each) => each === `${stem}.dart`) ?? paths[0] ?? "",
    });
    return file.content ?? "";
  }
  return (
    <ChangeDialog
      title={`Update ${name} from its code`}
      description="Its properties follow the Dart. Its prose stays as it is."
      confirmLabel="Update"
      done="Intent updated"
      preview={async (asked) =>
        api.intents.updateFromCode({ ...asked, path, baseVersion: version, code: await codeOf(asked.project) })
      }
      onClose={onClose}
    />
  );
}

export function DeleteDialog({ intent: { path, name }, onClose }: IntentDialogProps) {
  const { select } = useLibrary();
  return (
    <ChangeDialog
      title={`Delete ${name}`}
      description="Generated files that nobody has edited go with it. You can restore them from the overview."
      confirmLabel="Delete"
      done="Intent deleted"
      destructive
      preview={(asked) => api.intents.delete({ ...asked, path })}
      details={({ kept }) => <FoldedList title={`${formatCount(kept.length, "file")} kept`} items={kept} />}
      onApplied={() => select()}
      onClose={onClose}
    />
  );
}

interface RestoreProps {
  path: string;
  version: number;
  onClose: () => void;
}

export function RestoreDialog({ path, version, onClose }: RestoreProps) {
  return (
    <ChangeDialog
      title={`Restore version ${version}`}
      description="Restoring adds a version, so nothing is lost."
      confirmLabel="Restore"
      done={`Restored version ${version}`}
      preview={(asked) => api.intents.restore({ ...asked, path, version })}
      onClose={onClose}
    />
  );
}
