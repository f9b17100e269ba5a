"use client";

import { FileCode } from "lucide-react";
import { useState } from "react";
import { api } from "@/components/api/client";
import { CopyButton } from "@/components/ui/copy-button";
import { EmptyState } from "@/components/ui/empty-state";
import { Select } from "@/components/ui/input";
import { ErrorNotice } from "@/components/ui/notice";
import { cleanText } from "@/lib/platform/text";
import { useLive } from "../library-context";
import { Editor, Pane } from "./pane";

const ORDER = ["code", "test", "mock"];

function ArtifactText({ paths, path, onChoose }: { paths: string[]; path: string; onChoose: (path: string) => void }) {
  const { value: file, error } = useLive(path, (project) => api.intents.get({ project, path }));
  const bar = (
    <>
      <Select
        aria-label="Dart file"
        value={path}
        onChange={(event) => onChoose(event.target.value)}
        className="-ml-1.5 min-w-0 flex-1 [&>select]:h-8 [&>svg]:top-2"
      >
        {paths.map((each) => (
          <option key={each} value={each}>
            {each.split("/").at(-1)}
          </option>
        ))}
      </Select>
      <CopyButton text={file?.content ?? ""} label="Copy the Dart file" />
    </>
  );
  return (
    <Pane label="Code" bar={bar}>
      <ErrorNotice error={error} className="m-3" />
      {file && !error && <Editor key={file.path} path={file.path} text={cleanText(file.content ?? "")} />}
    </Pane>
  );
}

export function ArtifactPane({ artifacts }: { artifacts: { path: string; type: string }[] }) {
  const [chosen, setChosen] = useState<string>();
  const paths = artifacts.toSorted((a, b) => ORDER.indexOf(a.type) - ORDER.indexOf(b.type)).map(({ path }) => path);
  const path = paths.find((each) => each === chosen) ?? paths[0];
  if (path) return <ArtifactText paths={paths} path={path} onChoose={setChosen} />;
  return (
    <EmptyState
      icon={FileCode}
      title="No code yet"
      description="Its Dart code, test and mock appear here once they are generated or synced."
    />
  );
}
