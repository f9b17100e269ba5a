"use client";

import { ChevronRight, File } from "lucide-react";
import { useState } from "react";
import { cn } from "@/components/ui/cn";
import { fileName, type Folder } from "./file-tree";

const ROW =
  "flex h-7 w-full items-center gap-1.5 rounded-md px-1.5 text-left -outline-offset-2 hover:bg-muted [&>svg]:size-3.5 [&>svg]:text-muted-foreground";

interface FileListProps {
  folder: Folder;
  selected: string;
  /** Opens every folder, to show the matches of a search. */
  expanded: boolean;
  onSelect: (path: string) => void;
  /** The folder's path, with its closing slash. */
  prefix?: string;
}

export function FileList({ folder, prefix = "", ...shared }: FileListProps) {
  return (
    <ul className={cn(prefix && "ml-3 border-l pl-1")}>
      {folder.folders.map((child) => (
        <FolderItem key={child.name} folder={child} prefix={`${prefix}${child.name}/`} {...shared} />
      ))}
      {folder.files.map((path) => (
        <li key={path}>
          <button
            type="button"
            title={path}
            aria-current={path === shared.selected || undefined}
            className={cn(ROW, "aria-[current]:bg-selected aria-[current]:font-medium")}
            onClick={() => shared.onSelect(path)}
          >
            <File />
            <span className="truncate">{fileName(path)}</span>
          </button>
        </li>
      ))}
    </ul>
  );
}

function FolderItem(props: Required<FileListProps>) {
  const [open, setOpen] = useState(props.expanded || props.selected.startsWith(props.prefix));
  return (
    <li>
      <button type="button" aria-expanded={open} className={ROW} onClick={() => setOpen(!open)}>
        <ChevronRight className={cn("transition-transform", open && "rotate-90")} />
        <span className="truncate">{props.folder.name}</span>
      </button>
      {open && <FileList {...props} />}
    </li>
  );
}
