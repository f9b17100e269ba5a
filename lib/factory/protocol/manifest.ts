import { hash } from "node:crypto";
import * as z from "zod";
import type { UiModel } from "../model/schema";

export const MANIFEST_FILE = "manifest.json";
export const LOG_FILE = "protocol-log.json";
export const MODEL_FILE = "ui-model.json";

export type OutputFiles = Map<string, string | Uint8Array>;

const isInsideFolder = (path: string) =>
  path.split(/[\\/]/).every((part) => part !== "" && part !== ".." && !part.includes(":"));

export const Manifest = z.object({
  generator: z.literal("launchloom"),
  files: z.array(
    z.object({ path: z.string().refine(isInsideFolder), type: z.string(), sha256: z.string().nullable() }),
  ),
});
export type Manifest = z.infer<typeof Manifest>;

const TYPES: [RegExp, string][] = [
  [/^ui-model\.json$/, "model"],
  [/^protocol-log\.json$/, "log"],
  [/\/pages\//, "page"],
  [/\/(components|forms|screens)\//, "component"],
  [/\/api\//, "client"],
  [/\.css$/, "style"],
  [/\.md$/, "documentation"],
  [/\.json$|config\.[jt]s$|\/\.[^/]+$/, "config"],
  [/\.([jt]sx?|html)$/, "source"],
];

export const sha256Of = (content: string | Uint8Array): string => hash("sha256", content);

/** Lists `files` and the log, whose times leave it without a hash. */
export function manifestOf(files: OutputFiles): Manifest {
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

const MOST_INDENTED_PAGES = 150;

/** Indenting would triple a large model's size, so there each page, operation and type gets one line. */
export function modelToJson(model: UiModel): string {
  if (model.pages.length <= MOST_INDENTED_PAGES) return toJson(model);
  const { types, ...rest } = model;
  const lines = (items: string[]) => `\n    ${items.join(",\n    ")}\n  `;
  const members = Object.entries(rest).map(
    ([key, value]) =>
      `"${key}": ${Array.isArray(value) ? `[${lines(value.map((item) => JSON.stringify(item)))}]` : JSON.stringify(value)}`,
  );
  const named = Object.entries(types).map(([name, type]) => `"${name}": ${JSON.stringify(type)}`);
  return `{\n  ${members.join(",\n  ")},\n  "types": {${lines(named)}}\n}\n`;
}
