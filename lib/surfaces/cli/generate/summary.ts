import path from "node:path";
import { BASE_FILE, compareModels, LOG_FILE, warningsIn, type FactoryResult, type UiModel } from "@/lib/factory/core";
import type { Difference } from "@/lib/factory/schemas";
import { printProgress, printResult } from "../report";
import { attempt } from "./on-disk";
import type { Change } from "./plan";

const MOST_WARNINGS = 10;
const MOST_LINES = 40;
const MOST_DETAILS = 8;
const SIGNS = { added: "+", removed: "-", changed: "~" };

const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** A document's text must not be able to move the terminal's cursor. */
const oneLine = (text: string) => text.replace(/\p{Cc}+/gu, " ");

function firstOf(lines: string[], most: number, rest: (count: number) => string): string[] {
  return lines.length > most ? [...lines.slice(0, most), rest(lines.length - most)] : lines;
}

export function printProblems({ log, error }: FactoryResult): void {
  const warnings = warningsIn(log).map((warning) => `warning: ${oneLine(warning)}`);
  for (const line of firstOf(warnings, MOST_WARNINGS, (count) => `${count} more warnings are in ${LOG_FILE}.`))
    printProgress(line);
  if (error) printProgress([`launchloom: ${error.message}`, ...(error.suggestions ?? [])].join("\n  "));
}

function describeDifference({ change, subject, details }: Difference): string {
  const shown = firstOf(details, MOST_DETAILS, (count) => `and ${count} more`);
  return [`  ${SIGNS[change]} ${subject}`, ...shown.map((detail) => `      ${detail}`)].map(oneLine).join("\n");
}

/** `previous` is whatever the folder's ui-model.json held, which may have been edited into anything. */
export function printApiChanges(previous: unknown, { model, declared }: FactoryResult, inFull: boolean): void {
  if (!previous || !model) return;
  const names = (operations: { method: string; path: string }[]) =>
    operations.map(({ method, path: route }) => `${method} ${route}`);
  const hidden = new Set(names(declared)).difference(new Set(names(model.operations)));
  const api = attempt(() => compareModels(previous as UiModel, model, hidden).api);
  if (!api) return;
  printResult(api.length > 0 ? "Changes in the API:" : "The API has not changed.");
  const lines = firstOf(api.map(describeDifference), inFull ? Infinity : MOST_LINES, (count) => `  and ${count} more`);
  for (const line of lines) printResult(line);
}

function describeChange({ kind, path: file, entry }: Change): string {
  const noBase = entry?.sha256 ? ` (${BASE_FILE} has no base to merge from)` : " (we did not write it)";
  const notes: Partial<Record<Change["kind"], string>> = {
    conflict: `: yours is kept${entry?.text === undefined ? noBase : ""}, and the new version is ${entry?.beside?.path}`,
    merge: ": your edits are kept",
    kept: ": no longer generated, but you edited it",
  };
  return `${kind.padEnd(9)} ${file}${notes[kind] ?? ""}`;
}

const NEXT_STEPS = {
  react: "npm install && npm run dev",
  htmx: "pip install -r requirements.txt && uvicorn main:app",
};

export const isPending = ({ kind }: Change): boolean => !["edited", "kept", "adopted"].includes(kind);

interface Outcome {
  out: string;
  changes: Change[];
  isNewFolder: boolean;
  isWritten: boolean;
}

export function printChanges(
  { summary, files }: FactoryResult,
  { out, changes, isNewFolder, isWritten }: Outcome,
): void {
  const ofKind = (...kinds: Change["kind"][]) => changes.filter(({ kind }) => kinds.includes(kind));
  const routine = isNewFolder && isWritten ? [] : ofKind("create", "update", "remove").map(describeChange);
  const shown = firstOf(routine, isWritten ? MOST_LINES : Infinity, (count) => `and ${counted(count, "more file")}`);
  for (const line of [...shown, ...ofKind("merge", "settled", "kept", "conflict").map(describeChange)])
    printResult(line);

  const { name, resources, pages, operations } = summary;
  const [edited, conflicts, pending] = [
    ofKind("edited").length,
    ofKind("conflict").length,
    changes.filter(isPending).length,
  ];
  printResult(
    `${oneLine(name)}: ${counted(pages, "page")} for ${counted(operations, "operation")} in ${counted(resources, "resource")}.`,
  );
  if (edited > 0) printResult(`Your edits are kept in ${counted(edited, "file")} with nothing new from us.`);
  if (pending === 0) printResult(`${out} is up to date.`);
  else if (!isWritten)
    printResult(`${out} is out of date: ${counted(pending, "file")} would change. Nothing was written.`);
  else if (pending > conflicts)
    printResult(`${isNewFolder ? "Wrote" : "Changed"} ${counted(pending - conflicts, "file")} in ${out}.`);
  if (!isWritten) return;
  if (conflicts > 0)
    printResult(`${counted(conflicts, "conflict")} to settle: take what you want from the .new file, then delete it.`);
  for (const [target, command] of Object.entries(NEXT_STEPS)) {
    if (isNewFolder && [...files.keys()].some((file) => file.startsWith(`${target}/`)))
      printResult(`Next: cd ${path.join(out, target)} && ${command}`);
  }
}
