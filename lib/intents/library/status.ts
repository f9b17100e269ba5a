import type { ArtifactType, Intent } from "../intent";
import { artifactPaths, artifactTypeOf, fileNameOf, isDartPath } from "../paths";
import type { Status } from "../schemas";
import type { Baseline, Library } from "./library";

function patternOf(glob: string): RegExp {
  const parts = glob.split(/(\*\*\/|\*+)/).map((part, index) => {
    if (index % 2 === 0) return part.replace(/[^\w/]/g, "\\$&");
    return part === "*" ? "[^/]*" : ".*";
  });
  return new RegExp(`^${parts.join("")}$`);
}

// Each wildcard multiplies the work of matching.
const MOST_WILDCARDS = 3;
export const isPattern = (path: string) => path.includes("*");

/** The paths among `known` that a declared path or pattern means. */
export function pathsMatching(declared: string, known: Pick<ReadonlyMap<string, unknown>, "has" | "keys">): string[] {
  if (!isPattern(declared)) return known.has(declared) ? [declared] : [];
  if (declared.split(/\*+/).length > MOST_WILDCARDS + 1) return [];
  const [start, pattern] = [declared.slice(0, declared.indexOf("*")), patternOf(declared)];
  return [...known.keys()].filter((path) => path.startsWith(start) && pattern.test(path)).toSorted();
}

/** The intent's Dart files that exist, with the main one of each type first. */
export function artifactsOf(intent: Intent, library: Library): { path: string; type: ArtifactType }[] {
  const found = new Map<string, ArtifactType>();
  const add = (declared: string, type?: ArtifactType) => {
    for (const path of pathsMatching(declared, library.files)) {
      if (isDartPath(path) && !found.has(path)) found.set(path, type ?? artifactTypeOf(path));
    }
  };
  const main = artifactPaths(intent);
  for (const type of ["code", "test", "mock"] as const) add(main[type], type);
  for (const { path, type } of intent.artifacts) add(path, isPattern(path) ? undefined : type);
  for (const path of Object.keys(library.baselines.get(intent.path)?.generated ?? {})) add(path);
  return Array.from(found, ([path, type]) => ({ path, type }));
}

const hashAt = (library: Library, path: string) => library.files.get(path)?.hash ?? "";

export function statusOf(intent: Intent, library: Library, baseline = library.baselines.get(intent.path)): Status {
  const artifacts = artifactsOf(intent, library);
  if (!baseline) return artifacts.length > 0 ? "in_step" : "not_generated";
  const intentChanged = baseline.intent !== hashAt(library, intent.path);
  const codeChanged =
    Object.entries(baseline.code).some(([path, hash]) => hashAt(library, path) !== hash) ||
    artifacts.some(({ path }) => !(path in baseline.code));
  if (intentChanged) return codeChanged ? "both_changed" : "intent_changed";
  return codeChanged ? "code_changed" : "in_step";
}

/** The engine whose work the file still is, untouched. */
export function generatorOf(path: string, baseline: Baseline | undefined, library: Library) {
  return baseline?.code[path] === hashAt(library, path) ? baseline.generated[path] : undefined;
}

/** The baseline under which the intent is in step as it stands, or nothing if it has no code. */
export function presentBaseline(intent: Intent, library: Library): Baseline | undefined {
  const old = library.baselines.get(intent.path);
  const baseline: Baseline = { name: intent.name, intent: hashAt(library, intent.path), code: {}, generated: {} };
  const artifacts = artifactsOf(intent, library);
  for (const { path } of artifacts) {
    baseline.code[path] = hashAt(library, path);
    const engine = generatorOf(path, old, library);
    if (engine) baseline.generated[path] = engine;
  }
  return artifacts.length > 0 ? baseline : undefined;
}

export function withPaths(baseline: Baseline, newPathOf: (path: string) => string): Baseline {
  const rekeyed = <T>(record: Record<string, T>) =>
    Object.fromEntries(Object.entries(record).map(([path, value]) => [newPathOf(path), value]));
  return { ...baseline, code: rekeyed(baseline.code), generated: rekeyed(baseline.generated) };
}

/**
 * The baselines that the lock should hold. One whose intent was moved follows it, so that a move hides no drift;
 * one whose intent is gone is dropped; and code that has none is adopted.
 */
export function settleBaselines(intents: Intent[], library: Library): Map<string, Baseline> {
  const settled = new Map<string, Baseline>();
  const orphans = new Map<string, Baseline>();
  for (const [path, baseline] of library.baselines) {
    if (library.files.has(path)) settled.set(path, baseline);
    else orphans.set(baseline.name, baseline).set(baseline.intent, baseline);
  }
  for (const intent of intents.filter(({ path }) => !settled.has(path))) {
    const present = presentBaseline(intent, library);
    if (!present) continue;
    const old = orphans.get(present.intent) ?? orphans.get(intent.name);
    const paths = Object.keys(present.code);
    const follow = (path: string) =>
      paths.find((each) => each === path || present.code[each] === old?.code[path]) ??
      paths.find((each) => fileNameOf(each) === fileNameOf(path)) ??
      path;
    settled.set(intent.path, old ? withPaths(old, follow) : present);
  }
  return settled;
}
