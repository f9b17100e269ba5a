import { NO_ORDERS, type Orders } from "../judge";
import type { UiModel } from "../model/schema";
import type { ProjectFile } from "../validator/check-code";
import { ADVICE_FILE, asText, MODEL_FILE, modelToJson, STATE_FOLDER, toJson, type OutputFiles } from "./manifest";
import type { Amendments } from "./amendments";

/** In a snapshot only, never in an output folder. */
export const ORDERS_FILE = `${STATE_FOLDER}/orders.json`;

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

export const snapshotOf = (work: Work): OutputFiles => filesOf(work).set(ORDERS_FILE, JSON.stringify(work.orders));

export function workOf(snapshot: OutputFiles): Work {
  const json = (path: string) => JSON.parse(asText(snapshot.get(path)) ?? "null") ?? undefined;
  return {
    model: json(MODEL_FILE),
    orders: json(ORDERS_FILE) ?? NO_ORDERS,
    advice: json(ADVICE_FILE),
    code: [...snapshot]
      .filter(([path]) => ![MODEL_FILE, ADVICE_FILE, ORDERS_FILE].includes(path))
      .map(([path, content]) => ({ path, content, fixed: false })),
  };
}
