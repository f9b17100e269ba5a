"use client";

import { useState } from "react";
import { api } from "@/components/api/client";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { DiffView } from "@/components/ui/diff-view";
import { Select } from "@/components/ui/input";
import { ErrorNotice } from "@/components/ui/notice";
import { RelativeTime } from "@/components/ui/relative-time";
import { Skeleton } from "@/components/ui/skeleton";
import type { FileVersion } from "@/lib/intents/schemas";
import { RestoreDialog } from "./changes/code-dialogs";
import { useLibrary, useLive } from "./library-context";
import type { OpenIntent } from "./use-intent";

async function loadVersions(project: string, path: string, pages: number) {
  let { versions, nextCursor } = await api.intents.versions({ project, path });
  for (let loaded = 1; nextCursor && loaded < pages; loaded++) {
    const page = await api.intents.versions({ project, path, cursor: nextCursor });
    [versions, nextCursor] = [[...versions, ...page.versions], page.nextCursor];
  }
  return { versions, hasMore: nextCursor !== undefined };
}

interface VersionProps {
  path: string;
  entry: FileVersion;
  /** The version before it, if that is in the list. */
  previous?: FileVersion;
}

function VersionDiff({ path, entry, previous }: VersionProps) {
  const { value, error } = useLive(`${entry.version}`, async (project) => {
    const textAt = async (version: number, deleted = false) => {
      const file = deleted || version < 1 ? undefined : await api.intents.get({ project, path, version });
      return file?.yaml ?? file?.content;
    };
    return Promise.all([textAt(entry.version - 1, previous?.deleted), textAt(entry.version, entry.deleted)]);
  });
  if (error) return <ErrorNotice error={error} />;
  return value ? <DiffView path={path} before={value[0]} after={value[1]} /> : <Skeleton className="h-24" />;
}

function Version({ isCurrent, ...props }: VersionProps & { isCurrent: boolean }) {
  const { canEdit } = useLibrary();
  const { version, note, author, createdAt, deleted } = props.entry;
  const [isOpen, setOpen] = useState(false);
  const [isRestoring, setRestoring] = useState(false);
  return (
    <li className="space-y-3 py-3 first:pt-0">
      <div className="flex flex-wrap items-center gap-2">
        <div className="min-w-0 flex-1 basis-40">
          <p className="truncate" title={note}>
            {note}
          </p>
          <p className="truncate text-xs text-muted-foreground">
            Version {version} · {author && `${author} · `}
            <RelativeTime date={createdAt} />
          </p>
        </div>
        {isCurrent && <Badge>Current</Badge>}
        {!isCurrent && !deleted && canEdit && (
          <Button size="sm" aria-label={`Restore version ${version}`} onClick={() => setRestoring(true)}>
            Restore
          </Button>
        )}
        <Button
          size="sm"
          aria-expanded={isOpen}
          aria-label={`Changes in version ${version}`}
          onClick={() => setOpen(!isOpen)}
        >
          Changes
        </Button>
      </div>
      {isOpen && <VersionDiff {...props} />}
      {isRestoring && <RestoreDialog path={props.path} version={version} onClose={() => setRestoring(false)} />}
    </li>
  );
}

function FileHistory({ path }: { path: string }) {
  const [pages, setPages] = useState(1);
  const { value, error, isStale } = useLive(`${pages}`, (project) => loadVersions(project, path, pages));
  return (
    <>
      <ErrorNotice error={error} />
      {!value && !error && <Skeleton className="h-32 rounded-lg" />}
      <ol aria-label="Versions" className="divide-y">
        {value?.versions.map((entry, index, all) => (
          <Version key={entry.version} path={path} entry={entry} previous={all[index + 1]} isCurrent={index === 0} />
        ))}
      </ol>
      {value?.hasMore && (
        <Button className="self-center" pending={isStale} onClick={() => setPages(pages + 1)}>
          Show older versions
        </Button>
      )}
    </>
  );
}

export function History({ intent }: { intent: OpenIntent }) {
  const [path, setPath] = useState(intent.path);
  return (
    <div className="flex flex-col gap-4">
      {intent.artifacts.length > 0 && (
        <Select aria-label="File" value={path} onChange={(event) => setPath(event.target.value)} className="max-w-sm">
          {[intent, ...intent.artifacts].map((file) => (
            <option key={file.path} value={file.path}>
              {file.path.split("/").at(-1)}
            </option>
          ))}
        </Select>
      )}
      <FileHistory key={path} path={path} />
    </div>
  );
}
