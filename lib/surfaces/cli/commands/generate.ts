import { existsSync } from "node:fs";
import path from "node:path";
import { ADVICE_FILE, MODEL_FILE, runFactory, type FactoryInput, type StageEvent } from "@/lib/factory/core";
import { parseOverrides } from "@/lib/factory/input";
import { STAGE_NAMES, Target } from "@/lib/factory/schemas";
import { AppError } from "@/lib/platform/errors";
import { decodeText } from "@/lib/platform/text";
import { loadDocument } from "../generate/document";
import { isEmptyFolder, readManifest } from "../generate/ledger";
import { readJson } from "../generate/on-disk";
import { previewFolder, writeFolder } from "../generate/output-folder";
import { isPending, printApiChanges, printChanges, printProblems } from "../generate/summary";
import { readInputFile } from "../read-input";
import { EXIT_FAILED, EXIT_USAGE, printProgress } from "../report";

export interface GenerateOptions extends Pick<FactoryInput, "name" | "packageName" | "baseRoute" | "apiBaseUrl"> {
  out: string;
  tokens?: string;
  project?: string;
  target?: Target | "both";
  overrides?: string;
  advise?: boolean;
  dryRun?: boolean;
  check?: boolean;
  watch?: boolean;
}

type OnRead = (file: string) => void;

const readText = (file: string) => decodeText(readInputFile(file));

/** With no --target a folder keeps the apps that it has, so that leaving the flag out removes none. */
function targetsOf({ target, out }: GenerateOptions): Target[] {
  if (target) return target === "both" ? Target.options : [target];
  const files = readManifest(out)?.files ?? [];
  return Target.options.filter((name) => files.some((file) => file.path.startsWith(`${name}/`)));
}

async function inputOf(openapi: string, options: GenerateOptions, onRead?: OnRead): Promise<FactoryInput> {
  const { out, tokens, overrides, project, name, packageName, baseRoute, apiBaseUrl } = options;
  const advice = path.join(out, ADVICE_FILE);
  return {
    document: await loadDocument(openapi, onRead),
    tokens: tokens ? { name: path.basename(tokens), content: readText(tokens) } : undefined,
    overrides: overrides && readText(overrides),
    advice: existsSync(advice) ? parseOverrides(readText(advice), undefined, ADVICE_FILE) : undefined,
    brand: project ? await (await import("../remote-brand")).fetchProjectBrandKit(project) : undefined,
    targets: targetsOf(options),
    name,
    packageName,
    baseRoute,
    apiBaseUrl,
  };
}

async function requireAdviser() {
  const adviser = (await import("@/lib/factory/advice/ask")).modelAdviser();
  if (adviser) return adviser;
  throw new AppError("MODEL_REQUIRED", "--advise needs a model, and none is configured.", {
    suggestions: ["Set OPENROUTER_API_KEY, ANTHROPIC_API_KEY or LLM_BASE_URL, or leave out --advise."],
  });
}

function printStage({ stage, status }: StageEvent): void {
  if (status === "running") printProgress(`[${stage}/${STAGE_NAMES.length}] ${STAGE_NAMES[stage - 1]}`);
}

/** Gives the exit code. */
async function generateOnce(openapi: string, options: GenerateOptions, onRead?: OnRead): Promise<number> {
  const { out, dryRun, check, advise } = options;
  const isNewFolder = isEmptyFolder(out);
  const adviser = advise ? await requireAdviser() : undefined;
  const result = await runFactory(await inputOf(openapi, options, onRead), { onStage: printStage, adviser });
  printProblems(result);
  if (result.escalation?.fault === "input") return EXIT_USAGE;
  // A rejected plan is worth reading, but not at the price of an app that works.
  if (result.status === "failed" && !isNewFolder) return EXIT_FAILED;

  const isWritten = !dryRun && !check;
  const previous = readJson(out, MODEL_FILE);
  const changes = await (isWritten ? writeFolder : previewFolder)(out, result);
  printApiChanges(previous, result, !isWritten);
  printChanges(result, { out, changes, isNewFolder, isWritten });
  const isAmiss = changes.some((change) => (check ? isPending(change) : change.kind === "conflict"));
  return isAmiss || result.status !== "success" ? EXIT_FAILED : 0;
}

export async function generate(openapi: string, options: GenerateOptions): Promise<void> {
  if (!options.watch) {
    process.exitCode = await generateOnce(openapi, options);
    return;
  }
  // A folder that is not ours will not become so by waiting.
  isEmptyFolder(options.out);
  const sources = [openapi, options.tokens, options.overrides].filter((source) => source !== undefined);
  let { advise } = options;
  await (
    await import("../generate/watch")
  ).watchSources(sources, async (onRead) => {
    if ((await generateOnce(openapi, { ...options, advise }, onRead)) !== EXIT_USAGE) advise = false;
  });
}
