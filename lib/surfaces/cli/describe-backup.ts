import pluralize from "pluralize";
import type { Manifest } from "@/lib/platform/backup/manifest";

export function describeBackup({ tables, files }: Manifest): string {
  const rows = tables.reduce((sum, table) => sum + table.rows, 0);
  return `${pluralize("row", rows, true)} and ${pluralize("file", files.length, true)}`;
}
