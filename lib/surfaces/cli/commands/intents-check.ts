import { intentsIn, settleBaselines, survey } from "@/lib/intents/core";
import type { Status } from "@/lib/intents/schemas";
import { Folder } from "../intents/folder";
import { count, printable, problemLine } from "../intents/print";
import { leftOut, missingLib, scanFolder } from "../intents/scan";
import { EXIT_FAILED, printProgress, printResult } from "../report";

const DRIFT: Partial<Record<Status, string>> = {
  intent_changed: "the intent changed, and its code did not. Generate the code again.",
  code_changed: "the code changed, and the intent did not. Update the intent from it.",
  both_changed: "the intent and its code both changed. Bring one in line with the other.",
};

export function intentsCheck(dir: string, options: { json?: boolean; strict?: boolean }): void {
  const folder = new Folder(dir);
  if (!folder.has("lib")) throw missingLib(folder);
  const scan = scanFolder(folder);
  const { intents, problems } = survey({ ...scan, baselines: settleBaselines(intentsIn(scan), scan) });
  const drifted = intents.filter(({ status }) => status in DRIFT);
  const errors = problems.filter(({ severity }) => severity === "error").length;
  const ungenerated = intents.filter(({ status }) => status === "not_generated").length;

  for (const line of leftOut(folder, scan)) printProgress(printable(line));
  if (options.json) printResult(JSON.stringify({ intents, problems }, null, 2));
  else {
    const statuses = `${intents.length - drifted.length - ungenerated} in step, ${ungenerated} not generated, ${drifted.length} out of step`;
    const lines = [
      ...problems.map(problemLine),
      ...drifted.map(({ path, status }) => `${path}: ${status}: ${DRIFT[status]}`),
      ...(drifted.length > 0
        ? ["Where the two agree as they are, run `launchloom intents accept DIR [PATH...]`."]
        : []),
      `${count(intents.length, "intent")}: ${statuses}. ${count(errors, "error")}, ${count(problems.length - errors, "warning")}.`,
    ];
    printResult(lines.join("\n"));
  }
  if (errors + drifted.length + (options.strict ? problems.length + ungenerated : 0) > 0)
    process.exitCode = EXIT_FAILED;
}
