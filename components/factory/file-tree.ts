export interface Folder {
  name: string;
  folders: Folder[];
  /** Whole paths. */
  files: string[];
}

const byName = new Intl.Collator("en", { numeric: true }).compare;

export function fileName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

export function toFileTree(paths: string[]): Folder {
  const root: Folder = { name: "", folders: [], files: [] };
  for (const path of paths.toSorted(byName)) {
    let parent = root;
    for (const name of path.split("/").slice(0, -1)) {
      let folder = parent.folders.find((known) => known.name === name);
      if (!folder) parent.folders.push((folder = { name, folders: [], files: [] }));
      parent = folder;
    }
    parent.files.push(path);
  }
  return root;
}
