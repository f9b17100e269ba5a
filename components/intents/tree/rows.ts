import type { TreeEntry } from "@/lib/intents/schemas";

interface Folder {
  folders: Map<string, Folder>;
  entries: TreeEntry[];
  count: number;
}

/** One visible line of the tree: an intent if it has an `entry`, and otherwise a folder. */
export interface Row {
  path: string;
  label: string;
  level: number;
  /** Its place among its siblings, from 1, and their number. */
  position: number;
  siblings: number;
  parent?: string;
  entry?: TreeEntry;
  count?: number;
  expanded?: boolean;
}

const newFolder = (): Folder => ({ folders: new Map(), entries: [], count: 0 });

/** The folders under `lib/`. */
export function foldersOf(entries: TreeEntry[]): Folder {
  const root = newFolder();
  for (const entry of entries) {
    let folder = root;
    for (const name of entry.path.split("/").slice(1, -1)) {
      const inner = folder.folders.get(name) ?? newFolder();
      folder.folders.set(name, inner);
      inner.count += 1;
      folder = inner;
    }
    folder.entries.push(entry);
  }
  return root;
}

/** A folder that holds only one other shares a line with it. */
function merged(label: string, folder: Folder): [string, Folder] {
  const [only] = folder.folders;
  const isChain = only && folder.folders.size === 1 && folder.entries.length === 0;
  return isChain ? merged(`${label}/${only[0]}`, only[1]) : [label, folder];
}

export function rowsOf(root: Folder, isExpanded: (path: string) => boolean): Row[] {
  const rows: Row[] = [];
  function add(folder: Folder, level: number, parent?: string) {
    const siblings = folder.folders.size + folder.entries.length;
    let position = 0;
    for (const [label, inner] of [...folder.folders].map(([name, each]) => merged(name, each))) {
      const path = `${parent ?? "lib"}/${label}`;
      const expanded = isExpanded(path);
      rows.push({ path, label, level, position: ++position, siblings, parent, count: inner.count, expanded });
      if (expanded) add(inner, level + 1, path);
    }
    for (const entry of folder.entries) {
      rows.push({ path: entry.path, label: entry.name, level, position: ++position, siblings, parent, entry });
    }
  }
  add(root, 1);
  return rows;
}
