"use client";

import { CopyButton } from "@/components/ui/copy-button";
import { ErrorNotice } from "@/components/ui/notice";
import { Skeleton } from "@/components/ui/skeleton";
import { formatBytes } from "@/lib/platform/text";
import { Code } from "./code";
import { readRunFile } from "./read-run-file";
import { useLoaded } from "./use-loaded";

// A large API's ui-model.json runs to megabytes, which would take hundreds of calls.
const LONGEST_SHOWN = 60_000;

export function FileViewer({ runId, path }: { runId: string; path: string }) {
  const { value: file, error } = useLoaded(() => readRunFile(runId, path, LONGEST_SHOWN));
  return (
    <div className="flex min-h-0 flex-col max-md:h-120">
      <div className="flex h-13 shrink-0 items-center gap-3 border-b pr-2 pl-4">
        <h2 className="truncate font-medium">{path}</h2>
        {file && <span className="mr-auto shrink-0 text-xs text-muted-foreground">{formatBytes(file.size)}</span>}
        {file?.content && !file.isCut && <CopyButton text={file.content} label="Copy file" />}
      </div>
      <ErrorNotice error={error} className="m-4" />
      {!file && !error && <Skeleton className="m-4 h-4 w-1/2" />}
      {file &&
        (file.content === undefined ? (
          <p className="m-auto p-4 text-muted-foreground">This file is not text. It is in the ZIP.</p>
        ) : (
          <Code path={path} text={file.content} />
        ))}
      {file?.isCut && (
        <p className="border-t px-4 py-2 text-xs text-muted-foreground">Only the start is shown. The ZIP has it all.</p>
      )}
    </div>
  );
}
