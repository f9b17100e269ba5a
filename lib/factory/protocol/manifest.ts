import { isUtf8 } from "node:buffer";
import { hash } from "node:crypto";
import * as z from "zod";
import type { UiModel } from "../model/schema";
import type { ProtocolLog, Recorder } from "./log";
import { packMergeBase } from "./merge-base";

export const MANIFEST_FILE = "manifest.json";
export const LOG_FILE = "protocol-log.json";
export const MODEL_FILE = "ui-model.json";
export const CONFIG_FILE = "tailwind.config.js";
export const ADVICE_FILE = "advice.json";
export const STATE_FOLDER = ".launchloom";
export const BASE_FILE = `${STATE_FOLDER}/merge-base.br`;

/** These describe the other files, so they are written anew with them: never preserved, compared or merged. */
export const isRecord = (path: string): boolean => path === MANIFEST_FILE || path === LOG_FILE || path === BASE_FILE;

export type OutputFiles = Map<string, string | Uint8Array>;

export const InnerPath = z
  .string()
  .refine((path) => path.split(/[\\/]/).every((part) => part !== "" && part !== ".." && !part.includes(":")));

export const Manifest = z.object({
  generator: z.literal("launchloom"),
  files: z.array(z.object({ path: InnerPath, type: z.string(), sha256: z.string().nullable() })),
});
export type Manifest = z.infer<typeof Manifest>;

const TYPES: [RegExp, string][] = [
  [/^ui-model\.json$/, "model"],
  [/^protocol-log\.json$/, "log"],
  [/^advice\.json$/, "overrides"],
  [/^\.launchloom\//, "merge-base"],
  [/\/pages\//, "page"],
  [/\/(components|forms|screens|macros)\//, "component"],
  [/\/api\//, "client"],
  [/\.css$/, "style"],
  [/\.md$/, "documentation"],
  [/\.json$|config\.[jt]s$|requirements\.txt$|\/\.[^/]+$/, "config"],
  [/\.([jt]sx?|html|py)$/, "source"],
];

export const sha256Of = (content: string | Uint8Array): string => hash("sha256", content);

/** Undefined for a font or a picture. */
export const asText = (content: string | Uint8Array | undefined): string | undefined =>
  typeof content === "object" ? (isUtf8(content) ? Buffer.from(content).toString() : undefined) : content;

/** Lists `files` and the log, whose times leave it without a hash. */
function manifestOf(files: OutputFiles): Manifest {
  const entries = [...files.keys(), LOG_FILE].sort().map((path) => {
    const content = files.get(path);
    return {
      path,
      type: TYPES.find(([pattern]) => pattern.test(path))?.[1] ?? "asset",
      sha256: content === undefined ? null : sha256Of(content),
    };
  });
  return { generator: "launchloom", files: entries };
}

export const toJson = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

/** Completes an output folder with its merge base, its log and its manifest. */
export function addRecords(files: OutputFiles, recorder: Recorder, status: ProtocolLog["final_status"]): ProtocolLog {
  const texts = [...files.keys()].sort().flatMap((path): [string, string][] => {
    // The model is large, and is changed through overrides rather than by hand.
    const text = path === MODEL_FILE ? undefined : asText(files.get(path));
    return text === undefined ? [] : [[path, text]];
  });
  if (status !== "failed") files.set(BASE_FILE, packMergeBase(texts));
  const manifest = manifestOf(files);
  const log = recorder.finish(status, manifest.files.length);
  files.set(LOG_FILE, toJson(log)).set(MANIFEST_FILE, toJson(manifest));
  return log;
}

const MOST_INDENTED_PAGES = 150;

/** Indenting would triple a large model's size, so there each page, operation and type gets one line. */
export function modelToJson(model: UiModel): string {
  // A model that the Validator rejected for its shape is written too.
  if (!Array.isArray(model.pages) || model.pages.length <= MOST_INDENTED_PAGES) return toJson(model);
  const { types, ...rest } = model;
  const lines = (items: string[]) => `\n    ${items.join(",\n    ")}\n  `;
  const members = Object.entries(rest).map(
    ([key, value]) =>
      `"${key}": ${Array.isArray(value) ? `[${lines(value.map((item) => JSON.stringify(item)))}]` : JSON.stringify(value)}`,
  );
  const named = Object.entries(types).map(([name, type]) => `"${name}": ${JSON.stringify(type)}`);
  return `{\n  ${members.join(",\n  ")},\n  "types": {${lines(named)}}\n}\n`;
}
