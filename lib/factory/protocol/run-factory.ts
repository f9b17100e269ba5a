import { AppError, type ErrorBody } from "@/lib/platform/errors";
import { createModel } from "../creator/create-model";
import { checkTargets, readOverrides, readSettings, type FactoryInput } from "../input";
import { judge, type Verdict } from "../judge";
import type { UiModel } from "../model/schema";
import { emitReact } from "../react/emit";
import { readDocument } from "../reading/document";
import { resolveTheme } from "../theme/resolve";
import type { Theme } from "../theme/schema";
import { emitTailwindConfig, tailwindConfig } from "../theme/tailwind-config";
import { checkCode, type ProjectFile } from "../validator/check-code";
import { checkModel } from "../validator/check-model";
import { describeFinding, type Finding } from "../validator/finding";
import { Recorder, type ProtocolLog, type StageEvent, type StageNotes } from "./log";
import { LOG_FILE, MANIFEST_FILE, manifestOf, MODEL_FILE, modelToJson, toJson, type OutputFiles } from "./manifest";

export interface FactoryResult {
  status: Verdict["status"];
  /** The whole output folder. After a failure, the log and whatever was made before it. */
  files: OutputFiles;
  log: ProtocolLog;
  summary: { name: string; resources: number; pages: number; operations: number };
  error?: ErrorBody["error"];
}

async function readInputs(input: FactoryInput, notes: StageNotes) {
  checkTargets(input.targets);
  const settings = readSettings(input);
  const overrides = readOverrides(input.overrides, notes.warn);
  const { theme, decisions, warnings } = resolveTheme(input);
  const api = await readDocument(input.document, notes);
  notes.decide(
    `The document is ${api.dialect}, with ${api.endpoints.length} operations and ${Object.keys(api.types).length} object types. The target is react.`,
  );
  for (const decision of decisions) notes.decide(decision);
  for (const warning of warnings) notes.warn(warning);
  return { api, theme, tokens: theme.tokens, overrides, settings };
}

function writeCode(model: UiModel, theme: Theme, files: OutputFiles, { decide }: StageNotes): ProjectFile[] {
  const project = emitReact(model, theme);
  files.set("tailwind.config.js", emitTailwindConfig(theme));
  for (const { path, content } of project) files.set(`react/${path}`, content);
  decide(
    `Wrote the Tailwind config from the tokens, and ${project.length} React files, one for each of the ${model.pages.length} pages among them.`,
  );
  return project;
}

function report(findings: Finding[], checked: string, { decide, fail }: StageNotes): Finding[] {
  decide(`Checked ${checked}.`);
  for (const finding of findings) fail(describeFinding(finding));
  return findings;
}

/** Runs the six stages. A fault in the input is a failed result; only a defect of ours is thrown. */
export async function runFactory(input: FactoryInput, onStage?: (event: StageEvent) => void): Promise<FactoryResult> {
  const recorder = new Recorder(onStage);
  const files: OutputFiles = new Map();
  let summary = { name: input.name || input.document.name, resources: 0, pages: 0, operations: 0 };
  let verdict: Pick<Verdict, "status" | "error">;
  try {
    const inputs = await recorder.run(1, (notes) => readInputs(input, notes));
    const { api, theme } = inputs;
    const model = await recorder.run(2, (notes) => createModel(inputs, notes));
    files.set(MODEL_FILE, modelToJson(model));
    summary = {
      name: model.app.name,
      resources: model.resources.length,
      pages: model.pages.length,
      operations: model.operations.length,
    };

    const modelChecks = "the schema, a page for every operation, bindings, density, responsive layouts and routes";
    const modelFindings = await recorder.run(3, (notes) => report(checkModel(model, inputs), modelChecks, notes));
    let codeFindings: Finding[] | undefined;
    if (modelFindings.length === 0) {
      const code = await recorder.run(4, (notes) => writeCode(model, theme, files, notes));
      const codeChecks = "a file for every page, imports, fields, Tailwind classes, syntax and routes";
      codeFindings = await recorder.run(5, async (notes) =>
        report(await checkCode(code, model, tailwindConfig(theme)), codeChecks, notes),
      );
    }
    verdict = await recorder.run(6, ({ decide, fail }) => {
      const judged = judge({ model, declared: api.endpoints.length, modelFindings, codeFindings });
      judged.reasons.forEach(judged.error ? fail : decide);
      return judged;
    });
  } catch (error) {
    if (!(error instanceof AppError)) throw error;
    verdict = { status: "failed", error: error.toBody().error };
  }
  const manifest = manifestOf(files);
  const log = recorder.finish(verdict.status, manifest.files.length);
  files.set(LOG_FILE, toJson(log)).set(MANIFEST_FILE, toJson(manifest));
  return { status: verdict.status, files, log, summary, error: verdict.error };
}
