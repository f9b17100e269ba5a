import type { FactoryResult } from "@/lib/factory/core";
import { AppError, messageOf, systemCodeOf } from "@/lib/platform/errors";
import { fillNewFolder, updateFolder } from "./apply";
import { isEmptyFolder, readLedger } from "./ledger";
import { planChanges, planNewFolder, type Change } from "./plan";
import { withStaging } from "./staging";

export async function previewFolder(folder: string, { files }: FactoryResult): Promise<Change[]> {
  return isEmptyFolder(folder) ? planNewFolder(files) : planChanges(folder, files, readLedger(folder));
}

export async function writeFolder(folder: string, { files, log }: FactoryResult): Promise<Change[]> {
  try {
    return await withStaging(folder, async (staging) => {
      if (isEmptyFolder(folder)) {
        fillNewFolder(folder, staging, files);
        return planNewFolder(files);
      }
      const ledger = readLedger(folder);
      const changes = await planChanges(folder, files, ledger);
      updateFolder(folder, staging, { files, log, ledger, changes });
      return changes;
    });
  } catch (cause) {
    if (cause instanceof AppError || !systemCodeOf(cause)) throw cause;
    const isBlocked = ["EEXIST", "ENOTDIR"].includes(systemCodeOf(cause) ?? "");
    const step = isBlocked
      ? "Move the file that stands where a folder is needed"
      : "Check its permissions and the free space";
    throw new AppError("WRITE_ERROR", `Cannot write into ${folder}: ${messageOf(cause)}.`, {
      suggestions: [`${step}, then run the same command again.`],
      cause,
    });
  }
}
