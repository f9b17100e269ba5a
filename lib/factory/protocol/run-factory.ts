import { AppError } from "@/lib/platform/errors";
import type { FactoryInput } from "../input";
import type { UiModel } from "../model/schema";
import type { Theme } from "../theme/schema";
import { prepareParser } from "../validator/syntax";
import { Recorder, type ProtocolLog } from "./log";
import { addRecords, type OutputFiles } from "./manifest";
import type { Declared } from "./outline";
import { Rounds, type Ending, type ProtocolOptions } from "./rounds";
import { filesOf } from "./snapshot";
import { readInputs, type Inputs } from "./stages";

export interface FactoryResult extends Ending {
  /** The whole output folder. After a failure, the log and whatever was made before it. */
  files: OutputFiles;
  log: ProtocolLog;
  summary: { name: string; resources: number; pages: number; operations: number };
  /** Absent unless it has the schema's shape. */
  model?: UiModel;
  theme?: Theme;
  /** The document's operations, hidden ones too. */
  declared: Declared[];
}

/** Runs the six stages. A fault in the input is a failed result; only a defect of ours is thrown. */
export async function runFactory(input: FactoryInput, options: ProtocolOptions = {}): Promise<FactoryResult> {
  const recorder = new Recorder(options.onStage);
  let inputs: Inputs | undefined;
  let rounds: Rounds | undefined;
  let ending: Ending;
  try {
    inputs = await recorder.run(1, (notes) => {
      if (options.restart) notes.decide(options.restart.note);
      return readInputs(input, notes);
    });
    if (inputs.targets.includes("react")) prepareParser(inputs.api.endpoints.length);
    rounds = new Rounds(inputs, recorder, options, input.advice);
    ending = await rounds.run();
  } catch (error) {
    if (!(error instanceof AppError)) throw error;
    const stage = Number(recorder.entries.at(-1)?.stage);
    const escalation = { fault: "input" as const, stage, findings: [], findingCount: 0 };
    ending = { status: rounds?.best?.code.length ? "partial" : "failed", error: error.toBody().error, escalation };
  }
  const files: OutputFiles = rounds?.best ? filesOf(rounds.best) : new Map();
  const model = rounds?.hasShape ? rounds.best?.model : undefined;
  return {
    ...ending,
    files,
    log: addRecords(files, recorder, ending.status),
    model,
    theme: inputs?.theme,
    declared: inputs?.api.endpoints.map(({ method, path, summary }) => ({ method, path, summary })) ?? [],
    summary: {
      name: model?.app.name ?? (input.name || input.document.name),
      resources: model?.resources.length ?? 0,
      pages: model?.pages.length ?? 0,
      operations: model?.operations.length ?? 0,
    },
  };
}
