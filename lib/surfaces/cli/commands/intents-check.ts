import { intentsIn, isYamlPath, settleBaselines, survey } from "@/lib/intents/core";
import type { Problem, Status } from "@/lib/intents/schemas";
import { Folder, LINK_REASON } from "../intents/folder";
import { count, printable, problemLine } from "../intents/print";
import { leftOut, missingLib, type Scan, scanFolder } from "../intents/scan";
import { EXIT_FAILED, printProgress, printResult } from "../report";

const DRIFT: Partial<Record<Status, string>> = {
  intent_changed: "the intent changed, and its code did not. Generate the code again.",
  code_changed: "the code changed, and the intent did not. Update the intent from it.",
  both_changed: "the intent and its code both changed. Bring one in line with the other.",
};

/** An intent that could not be read has not passed the check. */
function unreadIntents({ skipped }: Scan): Problem[] {
  return [...skipped]
    .filter(([path, reason]) => isYamlPath(path) && reason !== LINK_REASON)
    .map(([path, reason]) => ({
      path,
      severity: "error",
      code: "unreadable",
      message: `The file was not checked, as ${reason}. Save it as readable text of at most 1 MB, under a plain name.`,
    }));
}

export function intentsCheck(dir: string, options: { json?: boolean; strict?: boolean }): void {
  const folder = new Folder(dir);
  if (!folder.has("lib")) throw missingLib(folder);
  const scan = scanFolder(folder);
  const { intents, problems: found } = survey({ ...scan, baselines: settleBaselines(intentsIn(scan), scan) });
  const problems = [...unreadIntents(scan), ...found];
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
