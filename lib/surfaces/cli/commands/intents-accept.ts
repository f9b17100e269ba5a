import {
  intentAt,
  intentPath,
  intentsIn,
  LOCK_FILE,
  lockText,
  presentBaseline,
  settleBaselines,
} from "@/lib/intents/core";
import { AppError } from "@/lib/platform/errors";
import { Folder } from "../intents/folder";
import { count } from "../intents/print";
import { missingLib, scanFolder } from "../intents/scan";
import { printResult } from "../report";

export function intentsAccept(dir: string, paths: string[]): void {
  const folder = new Folder(dir);
  if (!folder.has("lib")) throw missingLib(folder);
  const scan = scanFolder(folder);
  const baselines = settleBaselines(intentsIn(scan), scan);
  const named = paths.map(intentPath).map((path) => {
    const intent = intentAt(scan, path);
    if (intent) return intent;
    throw new AppError("VALIDATION_ERROR", `${path} is not a valid intent in ${dir}.`, {
      suggestions: ["`launchloom intents check DIR` lists what is wrong."],
    });
  });
  for (const intent of named.length > 0 ? named : intentsIn(scan)) {
    const baseline = presentBaseline(intent, { ...scan, baselines });
    if (baseline) baselines.set(intent.path, baseline);
    else baselines.delete(intent.path);
  }
  folder.write(LOCK_FILE, lockText(baselines));
  printResult(`Wrote ${LOCK_FILE}, which holds ${count(baselines.size, "intent")}. Commit it.`);
}
