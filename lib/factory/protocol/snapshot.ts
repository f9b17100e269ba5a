import { NO_ORDERS, type Orders } from "../judge";
import type { UiModel } from "../model/schema";
import type { ProjectFile } from "../validator/check-code";
import { ADVICE_FILE, asText, MODEL_FILE, modelToJson, STATE_FOLDER, toJson, type OutputFiles } from "./manifest";
import type { Amendments } from "./amendments";

const ORDERS_FILE = `${STATE_FOLDER}/orders.json`;
/** Which of the files are a template's, unchanged. */
const FIXED_FILE = `${STATE_FOLDER}/fixed.json`;
/** These are never in an output folder. */
export const SNAPSHOT_ONLY = [ORDERS_FILE, FIXED_FILE];

/** All that the stages after the first have made. */
export interface Work {
  model: UiModel;
  /** By paths within the output folder. Empty before stage 4. */
  code: ProjectFile[];
  orders: Orders;
  advice?: Amendments;
}

export function filesOf({ model, code, advice }: Work): OutputFiles {
  const files: OutputFiles = new Map([[MODEL_FILE, modelToJson(model)]]);
  if (advice) files.set(ADVICE_FILE, toJson(advice));
  for (const { path, content } of code) files.set(path, content);
  return files;
}

export const fixedPathsOf = ({ code }: Work): string[] => code.filter(({ fixed }) => fixed).map(({ path }) => path);

export const snapshotOf = (work: Work): OutputFiles =>
  filesOf(work)
    .set(ORDERS_FILE, JSON.stringify(work.orders))
    .set(FIXED_FILE, JSON.stringify(fixedPathsOf(work)));

export function workOf(snapshot: OutputFiles): Work {
  const json = (path: string) => JSON.parse(asText(snapshot.get(path)) ?? "null") ?? undefined;
  const fixed = new Set<string>(json(FIXED_FILE));
  return {
    model: json(MODEL_FILE),
    orders: json(ORDERS_FILE) ?? NO_ORDERS,
    advice: json(ADVICE_FILE),
    code: [...snapshot]
      .filter(([path]) => ![MODEL_FILE, ADVICE_FILE, ...SNAPSHOT_ONLY].includes(path))
      .map(([path, content]) => ({ path, content, fixed: fixed.has(path) })),
  };
}
