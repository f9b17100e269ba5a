import type { Brand } from "@/lib/brand/schemas";
import type { Intent } from "../../intent";
import { artifactPaths } from "../../paths";
import { BUILT_IN_TYPES } from "./built-in-types";
import { Scope, typeName } from "./identifiers";
import { classNameOf, typesOfIntent } from "./type-names";
import { renameTypes } from "./types";

export interface DartContext {
  /** Other intents, whose types are imported. */
  intents?: Intent[];
  /** For each type that the library's Dart files declare, the path of its file. */
  dartTypes?: ReadonlyMap<string, string>;
  brand?: Brand;
  /** The name in pubspec.yaml. Without it, a test under `test/` imports by a relative path. */
  packageName?: string;
}

/** A type that another file of the library declares. */
export interface Neighbour {
  name: string;
  path: string;
  intent?: Intent;
}

const indexes = new WeakMap<Intent[], Map<string, { name: string; intent: Intent }>>();

/** Each name by which a type may be written. A class comes before an intent's name, and that before a shape. */
function indexOf(intents: Intent[]) {
  let index = indexes.get(intents);
  if (index) return index;
  const declared = intents.toReversed().map((intent) => ({ intent, types: typesOfIntent(intent) }));
  index = new Map([
    ...declared.flatMap(({ intent, types }) => types.slice(1).map((name) => [name, { name, intent }] as const)),
    ...declared.map(({ intent, types: [name = ""] }) => [intent.name, { name, intent }] as const),
    ...declared.map(({ intent, types: [name = ""] }) => [name, { name, intent }] as const),
  ]);
  indexes.set(intents, index);
  return index;
}

/** Finds where each type that an intent names comes from, and keeps a list of those that come from nowhere. */
export class TypeTable {
  readonly neighbours = new Map<string, Neighbour>();
  /** The number of type arguments of each type that nothing declares. */
  readonly placeholders = new Map<string, number>();
  namesFlutter = false;
  readonly #own: Set<string>;
  readonly #intent: Intent;
  readonly #context: DartContext;

  constructor(intent: Intent, context: DartContext) {
    this.#own = new Set(typesOfIntent(intent));
    this.#intent = intent;
    this.#context = context;
  }

  findNeighbour(written: string): Neighbour | undefined {
    const { intents, dartTypes } = this.#context;
    const found = intents && indexOf(intents).get(written);
    const name = found?.name ?? written;
    const intendedPath = found && artifactPaths(found.intent).code;
    // Code that exists decides where a type is, even if its intent would put it elsewhere.
    const path = dartTypes?.get(name) ?? intendedPath;
    const isOwn = this.#own.has(name) || Object.values(artifactPaths(this.#intent)).includes(path ?? "");
    if (!path || isOwn) return undefined;
    const neighbour = { name, path, intent: path === intendedPath ? found?.intent : undefined };
    this.neighbours.set(name, neighbour);
    return neighbour;
  }

  /** Makes a neighbour's type available to the mock and the test, unless its name means something else here. */
  borrow(name: string, path: string): boolean {
    if (this.#own.has(name) || this.placeholders.has(name)) return false;
    if (!this.neighbours.has(name)) this.neighbours.set(name, { name, path });
    return this.neighbours.get(name)?.path === path;
  }

  /** The type as the code spells it, with no arguments for a type that takes none. */
  resolve(type: string): string {
    const legal = type
      .replace(/\b(void|dynamic)\?/g, "$1")
      // The names of a function type's parameters and of a record's fields.
      .replace(/(?<=[\w>?)] )[a-z]\w*(?=[,)}\]])/g, (name) => new Scope().claim(name));
    return renameTypes(legal, (written, arity) => {
      const name = written.replace(/^(.*\.)?_?/, "");
      if (this.#own.has(name)) return { name, keepsArguments: false };
      if (name === this.#intent.name) return { name: classNameOf(this.#intent), keepsArguments: false };

      const builtIn = BUILT_IN_TYPES.get(name);
      const neighbour = builtIn?.library === "dart:core" ? undefined : this.findNeighbour(name);
      if (neighbour) return { name: neighbour.name, keepsArguments: !neighbour.intent };
      this.namesFlutter ||= !!builtIn?.library.startsWith("package:flutter");
      if (builtIn) return { name, keepsArguments: arity === builtIn.arity };

      const placeholder = name.includes("$") ? typeName(name) : name;
      this.placeholders.set(placeholder, this.placeholders.get(placeholder) || arity);
      return { name: placeholder, keepsArguments: this.placeholders.get(placeholder) === arity };
    });
  }
}
