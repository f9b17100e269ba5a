import type { Intent } from "../intent";
import type { Library, LibraryFile } from "../library/library";
import { byPath } from "../library/lock";
import { generatorOf } from "../library/status";
import { pascalCase, subjectOf } from "../names";
import { isDartPath, isYamlPath, resolveArtifact, stemOf } from "../paths";
import { readCached } from "../reading/cache";
import type { Reading } from "../reading/read-intent";
import { classUsesOf, declaredIn, KNOWN_TYPES } from "./known-types";

const declarations = new WeakMap<LibraryFile, string[]>();

/** The name that a broken file most likely has, so that its fault is not blamed on the intents that use it. */
export const guessName = (path: string, content: string) =>
  /^\s{1,4}name: *["']?(\w+)/m.exec(content)?.[1] ?? pascalCase(stemOf(path));

/** A library's intents, and what each name in them refers to. */
export class Directory {
  /** Of every YAML file, in the order of their paths. */
  readonly readings = new Map<string, Reading>();
  readonly intents: Intent[] = [];
  private readonly pathsByName = new Map<string, string>();
  private readonly shapeOwners = new Map<string, string>();
  private dartClasses?: Map<string, string>;

  constructor(readonly library: Library) {
    const names: [string, string][] = [];
    for (const [path, file] of [...library.files]
      .filter(([each]) => isYamlPath(each))
      .toSorted(([a], [b]) => byPath(a, b))) {
      const reading = readCached(path, file);
      this.readings.set(path, reading);
      if (reading.intent) this.intents.push(reading.intent);
      for (const shape of reading.intent?.shapes ?? []) this.shapeOwners.set(pascalCase(shape.name), path);
      names.push([reading.intent?.name ?? guessName(path, file.content), path]);
    }
    // Later entries win: an exact name over a shortened one, and the first path over the rest.
    names.reverse();
    for (const [name, path] of names) this.pathsByName.set(subjectOf(name), path);
    for (const [name, path] of names) this.pathsByName.set(name, path);
  }

  /** The file of the intent that `owner` means by a name or a path. */
  pathOf(reference: string, owner: string): string | undefined {
    if (isYamlPath(reference)) {
      const nearby = [reference, `./${reference}`].map((written) => resolveArtifact(written, owner));
      return nearby.find((path) => path && this.readings.has(path));
    }
    const name = /^[A-Z]\w*(?=<| \(| - )/.exec(reference)?.[0] ?? reference;
    const { pathsByName } = this;
    return pathsByName.get(name) ?? pathsByName.get(subjectOf(name)) ?? pathsByName.get(pascalCase(name));
  }

  intentAt(path: string | undefined): Intent | undefined {
    return path === undefined ? undefined : this.readings.get(path)?.intent;
  }

  /** The file of each class in the library's code. Not in what rules wrote, whose placeholders would hide what is missing. */
  classPaths(): Map<string, string> {
    if (this.dartClasses) return this.dartClasses;
    const { files, baselines } = this.library;
    const byRules = new Set(
      [...baselines.values()].flatMap((baseline) =>
        Object.keys(baseline.generated).filter((path) => generatorOf(path, baseline, this.library) === "rules"),
      ),
    );
    this.dartClasses = new Map();
    for (const [path, file] of files) {
      if (!isDartPath(path) || !path.startsWith("lib/") || byRules.has(path)) continue;
      if (!declarations.has(file)) declarations.set(file, declaredIn(file.content));
      for (const name of declarations.get(file) ?? []) this.dartClasses.set(name, path);
    }
    return this.dartClasses;
  }

  /** Whether Dart, Flutter, a group of fields in an intent or the library's own code declares the class. */
  isClass(name: string): boolean {
    return KNOWN_TYPES.has(name) || this.shapeOwners.has(name) || this.classPaths().has(name);
  }

  /** The intents that one names: as dependencies, in types, or as what its events trigger. */
  neighboursOf(intent: Intent): Intent[] {
    const references = [
      ...intent.dependencies.map(({ name }) => name),
      ...classUsesOf(intent).map(({ name }) => name),
      ...intent.interactions.flatMap(({ triggers }) => triggers),
    ];
    const paths = new Set(
      references.map((reference) => this.pathOf(reference, intent.path) ?? this.shapeOwners.get(reference)),
    );
    paths.delete(intent.path);
    return [...paths].flatMap((path) => this.intentAt(path) ?? []);
  }
}
