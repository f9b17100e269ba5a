import { chmodSync, mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

/** A new folder that PostgreSQL's user can pass through, which matters when the tests run as root. */
export function temporaryFolder(): string {
  const folder = mkdtempSync(path.join(tmpdir(), "launchloom-test-"));
  chmodSync(folder, 0o755);
  return folder;
}
