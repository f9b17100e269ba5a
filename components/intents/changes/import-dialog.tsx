"use client";

import { useState } from "react";
import { api } from "@/components/api/client";
import { FileDrop } from "@/components/ui/file-drop";
import { formatCount } from "@/components/ui/format";
import { AppError } from "@/lib/platform/errors";
import { decodeText } from "@/lib/platform/text";
import { ChangeDialog } from "./change-dialog";
import { FoldedList } from "./review";

// React's types lack this attribute, which every current browser knows.
const PICKS_A_FOLDER = { webkitdirectory: "" };

const pathOf = (file: File) => file.webkitRelativePath || file.name;
const isWanted = (file: File) => /\.(ya?ml|dart)$/i.test(file.name) && !/(^|\/)\.|^[^/]+\/build\//.test(pathOf(file));

async function readPicked(file: File) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  // UTF-8 is kept byte for byte, so that a later sync finds the same file.
  try {
    if (!bytes.includes(0))
      return { path: pathOf(file), content: new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes) };
  } catch {
    // It is in another encoding.
  }
  return { path: pathOf(file), content: decodeText(bytes) };
}

export function ImportDialog({ onClose }: { onClose: () => void }) {
  const [picked, setPicked] = useState<File[]>();
  const pick = (files: File[]) => setPicked(files.filter(isWanted));

  async function readAll() {
    if (picked?.length) return Promise.all(picked.map(readPicked));
    throw new AppError("VALIDATION_ERROR", "No YAML or Dart file is chosen.", {
      suggestions: ["Choose your Dart package's folder, its lib folder, or some intent files."],
    });
  }

  return (
    <ChangeDialog
      title="Import intents"
      description="Dart files come with their intents. A file that is here already gets a new version."
      confirmLabel="Import"
      done="Imported"
      preview={async (asked) => api.intents.import({ ...asked, files: await readAll() })}
      details={({ skipped }) => (
        <FoldedList
          title={`${formatCount(skipped.length, "file")} skipped`}
          items={skipped.map(({ path, reason }) => `${path}: ${reason}`)}
        />
      )}
      onClose={onClose}
    >
      <div className="grid gap-3 sm:grid-cols-2">
        <FileDrop label="Choose a folder" hint="The package, or its lib" onFiles={pick} {...PICKS_A_FOLDER} />
        <FileDrop label="Choose files" hint="YAML and Dart" multiple accept=".yaml,.yml,.dart" onFiles={pick} />
      </div>
      <p role="status" className="text-muted-foreground empty:hidden">
        {picked && `${formatCount(picked.length, "YAML or Dart file")} chosen.`}
      </p>
    </ChangeDialog>
  );
}
