import { AppError } from "@/lib/platform/errors";
import { cleanText } from "@/lib/platform/text";
import { isMap } from "../reading/values";
import { type Baseline, ENGINES } from "./library";

export const LOCK_FILE = "intents.lock";
const FORMAT = 1;

export const byPath = (a: string, b: string) => (a < b ? -1 : Number(a > b));

const sorted = <T>(record: Record<string, T>) =>
  Object.fromEntries(Object.entries(record).toSorted(([a], [b]) => byPath(a, b)));

// A watching sync compares every baseline on every save.
const texts = new WeakMap<Baseline, string>();

/** The same text for equal baselines, and an empty one for none. */
export function baselineText(baseline: Baseline | null | undefined): string {
  if (!baseline) return "";
  const { name, intent, code, generated } = baseline;
  const text =
    texts.get(baseline) ?? JSON.stringify({ name, intent, code: sorted(code), generated: sorted(generated) });
  texts.set(baseline, text);
  return text;
}

/** JSON with one intent a line, and a blank line between them, so that Git merges changes to neighbours. */
export function lockText(baselines: ReadonlyMap<string, Baseline>): string {
  const lines = [...baselines.keys()]
    .toSorted(byPath)
    .map((path) => `    ${JSON.stringify(path)}: ${baselineText(baselines.get(path))}`);
  return `{\n  "format": ${FORMAT},\n  "intents": {\n${lines.join(",\n\n")}\n  }\n}\n`;
}

// By hand, since `check` would spend a tenth of its time loading Zod.
const isRecordOf = (value: unknown, accepts: (item: unknown) => boolean) =>
  isMap(value) && Object.values(value).every(accepts);
const isText = (value: unknown) => typeof value === "string";
const isBaseline = (value: unknown) =>
  isMap(value) &&
  isText(value.name) &&
  isText(value.intent) &&
  isRecordOf(value.code, isText) &&
  isRecordOf(value.generated, (engine) => ENGINES.some((known) => known === engine));

function unreadable(reason: string, cause?: unknown): AppError {
  return new AppError("INVALID_FILE", `${LOCK_FILE} cannot be read: ${reason}.`, {
    suggestions: ["Mend it or restore it from version control. Deleting it takes all present code to be in step."],
    cause,
  });
}

export function parseLock(text: string): Map<string, Baseline> {
  if (/^<{7} /m.test(text)) throw unreadable("it holds an unresolved merge conflict");
  let lock: unknown;
  try {
    lock = JSON.parse(cleanText(text));
  } catch (cause) {
    throw unreadable("it is not valid JSON", cause);
  }
  if (!isMap(lock) || lock.format !== FORMAT || !isRecordOf(lock.intents, isBaseline)) {
    throw unreadable(`it is not a lock of format ${FORMAT}`);
  }
  return new Map(Object.entries(lock.intents as Record<string, Baseline>));
}
