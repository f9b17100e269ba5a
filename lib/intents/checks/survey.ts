import { type Intent, ROOT_KEY } from "../intent";
import type { Library } from "../library/library";
import { byPath } from "../library/lock";
import { statusOf } from "../library/status";
import { subjectOf } from "../names";
import { artifactPaths, isYamlPath } from "../paths";
import type { Problem, Status } from "../schemas";
import { componentsOf, cycleThrough } from "./cycles";
import { Directory } from "./directory";
import { classUsesOf, KNOWN_TYPES } from "./known-types";
import { nearest } from "./nearest";
import type { Finding } from "./own-findings";

export interface Dependency {
  from: string;
  /** An intent's path, or else the name as written. */
  to: string;
  kind: "intent" | "code" | "missing";
  inCycle: boolean;
}

export interface Survey {
  directory: Directory;
  intents: { name: string; path: string; status: Status }[];
  problems: Problem[];
  dependencies: Dependency[];
}

type Warn = (intent: Intent, finding: Finding) => void;

// Looking for a misspelling compares a name with every other, which a library full of unknown names cannot afford.
const MOST_COMPARISONS = 200_000;
const LONGEST_CYCLE_SHOWN = 8;

function hinter(directory: Directory): (name: string) => string {
  const choices = [...directory.intents.map(({ name }) => subjectOf(name)), ...KNOWN_TYPES];
  const hints = new Map<string, string | undefined>();
  return (name) => {
    if (!hints.has(name) && hints.size * choices.length < MOST_COMPARISONS) {
      hints.set(name, nearest(subjectOf(name), choices));
    }
    return hints.get(name) ? ` Did you mean ${hints.get(name)}?` : "";
  };
}

function findClashes(intents: Intent[], keyOf: (intent: Intent) => string | undefined) {
  const groups = [...Map.groupBy(intents, keyOf)].filter(([key, group]) => key !== undefined && group.length > 1);
  return groups.flatMap(([key, group]) =>
    group.map((intent, index) => ({ intent, key, other: group[index === 0 ? 1 : 0]?.path })),
  );
}

function checkClashes({ intents }: Directory, warn: Warn): void {
  for (const { intent, key, other } of findClashes(intents, ({ name, hasName }) => (hasName ? name : undefined))) {
    const message = `${key} is a duplicate name: ${other} has it too. Rename one of them.`;
    warn(intent, { at: ["name"], code: "duplicate_name", message });
  }
  for (const { intent, key, other } of findClashes(intents, (each) => artifactPaths(each).code)) {
    const message = `${other} also generates ${key}. Give each a file of its own in output_artifacts.`;
    warn(intent, { at: ["output_artifacts"], code: "shared_artifact", message });
  }
}

function checkTypes(directory: Directory, hint: (name: string) => string, warn: Warn): void {
  for (const intent of directory.intents) {
    // A class that it lists as a dependency is reported there.
    const listed = new Set(intent.dependencies.map(({ name }) => name));
    for (const { name, at } of classUsesOf(intent)) {
      if (listed.has(name) || directory.pathOf(name, intent.path) || directory.isClass(name)) continue;
      const message = `${name} is an unknown type: no intent or Dart class in lib/ has that name.${hint(name)} Correct it, or create the intent.`;
      warn(intent, { at, code: "unknown_type", message });
    }
  }
}

/** Packages, imports and sentences are not ours to find. */
const namesIntent = (name: string) => /^[A-Z][\w$]*$/.test(name) || isYamlPath(name);

function checkDependencies(directory: Directory, hint: (name: string) => string, warn: Warn): Dependency[] {
  const links = directory.intents.flatMap((intent) =>
    intent.dependencies.map(({ name, at }) => ({ intent, name, at, target: directory.pathOf(name, intent.path) })),
  );
  const bySource = Map.groupBy(links, ({ intent }) => intent.path);
  const edges = new Map([...bySource].map(([path, own]) => [path, own.flatMap(({ target }) => target ?? [])]));
  const components = componentsOf(edges);
  const reported = new Set<number | undefined>();

  return links.map(({ intent, name, at, target }) => {
    const component = components.get(intent.path);
    const inCycle = target !== undefined && components.get(target) === component;
    if (inCycle && !reported.has(component)) {
      reported.add(component);
      const within = (path: string) => edges.get(path)?.filter((each) => components.get(each) === component) ?? [];
      const cycle = cycleThrough(intent.path, (path) => (path === intent.path ? [target] : within(path)));
      const names = cycle.slice(0, LONGEST_CYCLE_SHOWN).map((path) => directory.intentAt(path)?.name);
      const way = [...names, ...(cycle.length > names.length ? ["…"] : []), intent.name].join(" → ");
      const message = `The dependencies form a cycle: ${way}. Remove one of them, or move what they share to a new intent.`;
      warn(intent, { at, code: "dependency_cycle", message });
    }
    const isMissing = !target && namesIntent(name) && !directory.isClass(name);
    if (isMissing) {
      const message = `The dependency ${name} is missing: no intent or Dart class in lib/ has that name.${hint(name)} Create it, or remove the line.`;
      warn(intent, { at, code: "missing_dependency", message });
    }
    return { from: intent.path, to: target ?? name, kind: target ? "intent" : isMissing ? "missing" : "code", inCycle };
  });
}

const surveys = new WeakMap<Library, Survey>();

/** Every intent with its status, and every problem. A library never changes, so it is surveyed once. */
export function survey(library: Library): Survey {
  const known = surveys.get(library);
  if (known) return known;
  const directory = new Directory(library);
  const problems = [...directory.readings.values()].flatMap((reading) => reading.problems);
  const warn: Warn = ({ path }, { at, code, message }) =>
    problems.push({
      path,
      line: directory.readings.get(path)?.lines?.of([ROOT_KEY, ...at]),
      severity: "warning",
      code,
      message,
    });
  const hint = hinter(directory);
  checkClashes(directory, warn);
  checkTypes(directory, hint, warn);
  const dependencies = checkDependencies(directory, hint, warn);
  let intents: Survey["intents"] | undefined;
  const result = {
    directory,
    // Most callers want only the problems, and the statuses are a quarter of the work.
    get intents() {
      intents ??= directory.intents.map((intent) => ({
        name: intent.name,
        path: intent.path,
        status: statusOf(intent, library),
      }));
      return intents;
    },
    problems: problems.toSorted((a, b) => byPath(a.path, b.path) || (a.line ?? 0) - (b.line ?? 0)),
    dependencies,
  };
  surveys.set(library, result);
  return result;
}
