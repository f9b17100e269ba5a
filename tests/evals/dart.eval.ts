import { globSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import * as fc from "fast-check";
import { DEFAULT_BRAND } from "@/lib/brand/core";
import { checkDartSyntax, generateDart, readDart } from "@/lib/intents/dart";
import type { Intent } from "@/lib/intents/intent";
import { readIntent } from "@/lib/intents/reading/read-intent";
import { decodeText } from "@/lib/platform/text";
import { temporaryFolder } from "../support/folders";
import { oddIntent, plainIntent, typedProperties } from "../support/invented-intents";
import type { Figure } from "../support/measure";
import { DartProject, findDartSdk } from "./dart/sdk";

const INVENTED_LIBRARIES = 100;
const SEED = Number(process.env.SEED ?? 1);

const BRAND = {
  ...DEFAULT_BRAND,
  fonts: { heading: "It's $erif", body: "Inter" },
  radii: { sm: 4, "2xl": 24.5 },
  spacing: [4, 8, 12],
  typeScale: { body: { fontSize: 16, lineHeight: 24 }, Body: { fontSize: 15 } },
};

function tally(name: string, total: number, misses: string[], required = true): Figure {
  const value = `${total - misses.length} of ${total}${misses.length > 0 ? `; not ${misses.slice(0, 5).join(", ")}` : ""}`;
  return required ? { name, value, target: "all", met: total > 0 && misses.length === 0 } : { name, value };
}

async function measure(label: string, libraries: Intent[][]): Promise<Figure[]> {
  const results = libraries.flatMap((intents) =>
    intents.map((intent) => ({ intent, ...generateDart(intent, { intents, brand: BRAND, packageName: "app" }) })),
  );
  const filesOf = (some: typeof results) => some.flatMap((result) => Object.values(result.files));
  const files = filesOf(results);
  const folder = temporaryFolder();
  const project = new DartProject(folder, files);
  const { refused, changed } = project.format(files);
  const compiled = [false, true].flatMap((needsFlutter) => {
    const some = filesOf(results.filter((result) => result.needsFlutter === needsFlutter));
    const { errors, passed, failed } = project.compileAndTest(some);
    const broken = [...new Set(errors.map((error) => error.replace(/:\d+:\d+: Error: .*/, "")))];
    if (errors.length > 0) console.error(errors.slice(0, 30).join("\n"));
    const which = needsFlutter ? "that need Flutter, against a stand-in" : "that need no Flutter";
    return [
      tally(`${label}: files that compile, of those ${which}`, some.length, broken),
      tally(`${label}: their tests that pass, widget tests aside`, passed + failed.length, failed),
    ];
  });
  const unread: string[] = [];
  for (const { intent, files: written } of results) {
    const read = await readDart(intent, written.code.content).then(typedProperties, String);
    if (!isDeepStrictEqual(read, typedProperties(intent))) unread.push(intent.path);
  }
  if (process.env.KEEP) console.error(`The formatted files are in ${folder}`);
  else rmSync(folder, { recursive: true });
  const pathsOf = (some: typeof files) => some.map((file) => file.path);
  return [
    tally(`${label}: files that dart format accepts`, files.length, pathsOf(refused)),
    tally(`${label}: files that it leaves unchanged`, files.length, pathsOf(changed), false),
    ...compiled,
    tally(`${label}: intents that read back the same`, results.length, unread),
  ];
}

function readSamples(folder: string): Intent[] {
  return globSync("**/*.yaml", { cwd: folder }).flatMap((name) => {
    const text = decodeText(readFileSync(path.join(folder, name)));
    return readIntent(name.startsWith("lib/") ? name : `lib/${name}`, text).intent ?? [];
  });
}

/** Small libraries, in which one intent's types may be another's. */
function inventLibraries(): Promise<Intent[][]> {
  return Array.fromAsync({ length: INVENTED_LIBRARIES }, async (_, index) => {
    const plain = plainIntent.map((intent) => ({ ...intent, path: `lib/l${index}/parcel.intent.yaml` }));
    const library = fc.tuple(plain, oddIntent(`lib/l${index}/a`), oddIntent(`lib/l${index}/b/c`));
    const [intents] = await fc.sample(library, { seed: SEED * INVENTED_LIBRARIES + index, numRuns: 1, unbiased: true });
    return intents;
  });
}

/** The SDK's own libraries are valid Dart that people wrote. */
async function measureSyntaxCheck(): Promise<Figure> {
  const folder = path.join(findDartSdk(), "lib");
  const names = globSync("{async,collection,convert,core,io,isolate,math,_http,_internal/vm}/**/*.dart", {
    cwd: folder,
  });
  const refused: string[] = [];
  for (const name of names) {
    const [problem] = await checkDartSyntax(readFileSync(path.join(folder, name), "utf8"));
    if (problem) refused.push(`${name}:${problem.line}`);
  }
  return tally("Files of the Dart SDK that the syntax check accepts", names.length, refused, false);
}

export default async function dart(samples: string): Promise<Figure[]> {
  return [
    ...(await measure("Samples", [readSamples(path.join(samples, "intents"))])),
    ...(await measure("Invented intents", await inventLibraries())),
    await measureSyntaxCheck(),
  ];
}
