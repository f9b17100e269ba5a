import path from "node:path";
import { runFactory, type FactoryInput, type FactoryResult } from "@/lib/factory/core";
import { STAGE_NAMES } from "@/lib/factory/schemas";
import { decodeText } from "@/lib/platform/text";
import { loadDocument } from "../generate/document";
import { applyChanges, planChanges, readPreviousRun, type Change } from "../generate/output-folder";
import { readInputFile } from "../read-input";
import { EXIT_FAILED, EXIT_USAGE, printProgress, printResult } from "../report";

interface GenerateOptions extends Pick<FactoryInput, "name" | "packageName" | "baseRoute"> {
  out: string;
  tokens?: string;
  project?: string;
  target?: "react" | "htmx" | "both";
  overrides?: string;
  dryRun?: boolean;
  check?: boolean;
}

const MOST_WARNINGS = 10;

const readText = (file: string) => decodeText(readInputFile(file));
const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;

async function inputOf(openapi: string, options: GenerateOptions): Promise<FactoryInput> {
  const { tokens, overrides, project, target = "react", name, packageName, baseRoute } = options;
  return {
    document: await loadDocument(openapi),
    tokens: tokens ? { name: path.basename(tokens), content: readText(tokens) } : undefined,
    overrides: overrides && readText(overrides),
    brand: project ? await (await import("../remote-brand")).fetchProjectBrandKit(project) : undefined,
    targets: target === "both" ? ["react", "htmx"] : [target],
    name,
    packageName,
    baseRoute,
  };
}

function printProblems({ log, error }: FactoryResult): void {
  const warnings = log.stages.flatMap((stage) => stage.warnings);
  for (const warning of warnings.slice(0, MOST_WARNINGS)) printProgress(`warning: ${warning}`);
  if (warnings.length > MOST_WARNINGS)
    printProgress(`${warnings.length - MOST_WARNINGS} more warnings are in protocol-log.json.`);
  if (error) printProgress([`launchloom: ${error.message}`, ...(error.suggestions ?? [])].join("\n  "));
}

function describeChange({ kind, path: file, beside }: Change): string {
  if (kind === "conflict") return `conflict  ${file}: yours is kept, and the new version is ${beside}`;
  return kind === "kept" ? `kept      ${file}: you edited it` : `${kind.padEnd(9)} ${file}`;
}

export async function generate(openapi: string, options: GenerateOptions): Promise<void> {
  const { out, dryRun, check } = options;
  const previous = readPreviousRun(out);
  const result = await runFactory(await inputOf(openapi, options), {
    onStage({ stage, status }) {
      if (status === "running") printProgress(`[${stage}/${STAGE_NAMES.length}] ${STAGE_NAMES[stage - 1]}`);
    },
  });
  printProblems(result);
  if (result.status === "failed") {
    // The folder stays as it was, since it may hold a working app.
    process.exitCode = result.error?.code === "NOT_APPROVED" ? EXIT_FAILED : EXIT_USAGE;
    return;
  }

  const changes = planChanges(out, result.files, previous);
  const pending = changes.filter(({ kind }) => kind !== "kept").length;
  const hasConflict = changes.some(({ kind }) => kind === "conflict");
  if (!dryRun && !check) applyChanges(out, result.files, changes, previous.size === 0);
  for (const change of changes) {
    if (dryRun || check || change.kind === "conflict" || change.kind === "kept") printResult(describeChange(change));
  }

  const { name, resources, pages, operations } = result.summary;
  printResult(
    `${name}: ${counted(pages, "page")} for ${counted(operations, "operation")} in ${counted(resources, "resource")}.`,
  );
  if (pending === 0) printResult(`${out} is up to date.`);
  else if (dryRun || check)
    printResult(`${out} is out of date: ${counted(pending, "file")} would change. Nothing was written.`);
  else
    printResult(
      `Changed ${counted(pending, "file")} in ${out}. Next: cd ${path.join(out, "react")} && npm install && npm run dev`,
    );
  if (result.status === "partial" || (check ? pending > 0 : hasConflict)) process.exitCode = EXIT_FAILED;
}
