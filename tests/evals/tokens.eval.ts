import { readFileSync, readdirSync } from "node:fs";
import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import { DEFAULT_BRAND, exportBrand, importTokens, mergeBrand, valueAt } from "@/lib/brand/core";
import { decodeText } from "@/lib/platform/text";
import type { Figure } from "../support/measure";

interface SampleFile {
  name: string;
  content: string;
}

/** Model-labelled from the files, which were also seen while the importer was written. Keyed by a set's file prefix. */
const LABELS: Record<string, Record<string, unknown>> = {
  "dtcg-sds": {
    "colors.primary": "#2c2c2c",
    "colors.background": "#ffffff",
    "colors.text": "#1e1e1e",
    "fonts.heading": "inter",
    "fonts.body": "inter",
    "typeScale.body.fontSize": 16,
    "radii.sm": 4,
  },
  "dtcg-primer": {},
  "tokens-studio": {
    "colors.primary": "#7f9cf5",
    "colors.background": "#ffffff",
    "colors.text": "#000000",
    "darkColors.primary": "#5a67d8",
    "darkColors.background": "#1a202c",
    "darkColors.text": "#ffffff",
    "fonts.heading": "Inter",
    "fonts.body": "Roboto",
    "typeScale.h1.fontSize": 49,
    "radii.lg": 8,
    spacing: [4, 8, 16, 32, 64],
  },
  "figma-rest": {
    "colors.primary": "#7db8a9",
    "colors.background": "#f1f1f1",
    "colors.text": "#202020",
    "radii.md": 8,
  },
  "figma-native": { "fonts.heading": "Atkinson Hyperlegible Next", "radii.sm": 8, "radii.md": 12 },
  "sd-legacy": { "colors.text": "#ff0000", "typeScale.base.fontSize": 16, "typeScale.lg.fontSize": 32 },
};

const saved = (encode: (text: string) => Uint8Array) => (files: SampleFile[]) =>
  files.map(({ name, content }) => ({ name, content: decodeText(encode(content)) }));
const rewritten = (write: (text: string) => string) => (files: SampleFile[]) =>
  files.map(({ name, content }) => ({ name, content: write(content) }));

const VARIANTS: Record<string, (files: SampleFile[]) => SampleFile[]> = {
  "byte-order mark": rewritten((text) => `\uFEFF${text}`),
  CRLF: rewritten((text) => text.replaceAll("\n", "\r\n")),
  "UTF-16LE": saved((text) => Buffer.from(`\uFEFF${text}`, "utf16le")),
  "UTF-16BE": saved((text) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16()),
  minified: rewritten((text) => JSON.stringify(JSON.parse(text))),
  "comment and trailing comma": rewritten((text) => `// Tokens\n${text.trim().replace(/\s*\}$/, ",\n}")}`),
  "upper-case hex": rewritten((text) => text.replace(/#[0-9a-f]{6}/g, (hex) => hex.toUpperCase())),
  "plain names, wrong extension": (files) => files.map(({ content }, index) => ({ name: `file${index}.txt`, content })),
  "files in reverse order": (files) => files.toReversed(),
};

function tally(name: string, checks: [label: string, passed: boolean][]): Figure {
  const failed = checks.filter(([, passed]) => !passed).map(([label]) => label);
  const value = `${checks.length - failed.length} of ${checks.length}${failed.length > 0 ? `; not ${failed.join(", ")}` : ""}`;
  return { name, value, target: "all", met: checks.length > 0 && failed.length === 0 };
}

function attempt(files: SampleFile[]) {
  try {
    return importTokens(files);
  } catch {
    return undefined;
  }
}

export default async function tokens(samples: string): Promise<Figure[]> {
  const folder = path.join(samples, "tokens");
  const names = readdirSync(folder).filter((name) => name.endsWith(".json"));
  const sets = [
    ...Map.groupBy(names, (name) => Object.keys(LABELS).find((prefix) => name.startsWith(prefix)) ?? name),
  ].map(([set, members]) => {
    const files = members.map((name) => ({ name, content: decodeText(readFileSync(path.join(folder, name))) }));
    return { set, files, result: attempt(files) };
  });
  const each = (check: (set: (typeof sets)[number]) => [string, boolean][]) => sets.flatMap(check);
  return [
    tally(
      "Token sets that import with every alias resolved",
      each(({ set, result }) => [
        [set, result?.warnings.every((warning) => !/not defined|cycle|skipped/.test(warning)) ?? false],
      ]),
    ),
    tally(
      "Values right (model-labelled)",
      each(({ set, result }) =>
        Object.entries(LABELS[set] ?? {}).map(([at, expected]) => [
          `${set} ${at}`,
          isDeepStrictEqual(valueAt(result?.brand, ...at.split(".")), expected),
        ]),
      ),
    ),
    tally(
      "Variants that give the same brand",
      each(({ set, files, result }) =>
        Object.entries(VARIANTS).map(([variant, vary]) => [
          `${set} ${variant}`,
          result !== undefined && isDeepStrictEqual(attempt(vary(files))?.brand, result.brand),
        ]),
      ),
    ),
    tally(
      "Exports that import as the same brand",
      each(({ set, result }) => {
        const brand = mergeBrand(DEFAULT_BRAND, result?.brand ?? {});
        return (["dtcg", "css", "tailwind", "layout"] as const).map((format) => [
          `${set} ${format}`,
          isDeepStrictEqual(attempt([exportBrand(brand, format)])?.brand, brand),
        ]);
      }),
    ),
  ];
}
