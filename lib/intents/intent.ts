export const ROOT_KEY = "semantic_intent";

export const KIND_BY_TYPE = {
  SemanticUiIntent: "ui",
  SemanticCommandIntent: "command",
  SemanticReactiveCommandIntent: "reactiveCommand",
  SemanticTypeIntent: "type",
  SemanticApiIntent: "api",
  SemanticThemeTokensIntent: "theme",
  SemanticAssetIntent: "asset",
  SemanticTestIntent: "test",
  SeedSemanticIntent: "seed",
  SemanticIntent: "generic",
} as const;

export type IntentType = keyof typeof KIND_BY_TYPE;
export type IntentKind = (typeof KIND_BY_TYPE)[IntentType];

export const ARTIFACT_TYPES = ["code", "test", "mock"] as const;
export type ArtifactType = (typeof ARTIFACT_TYPES)[number];

/** Keys and list positions that lead from `semantic_intent` to a value. */
export type KeyPath = (string | number)[];

/** A property or parameter that has a type. */
export interface Field {
  /** As the YAML spells it, which may be snake_case or no identifier at all. */
  name: string;
  /** A well-formed Dart type: `string[]` reads as `List<String>`, and `required: false` adds a `?`. */
  type: string;
  description?: string;
  /** The values of `enum(a, b)` or of a `values` list. */
  options?: string[];
  defaultValue?: string | number | boolean;
  /** Where it and its type are written, if it was read from YAML. */
  at?: KeyPath;
  typeAt?: KeyPath;
}

/** A field of the intent itself, with where it and its type are written. */
export interface Property extends Field {
  at: KeyPath;
  typeAt: KeyPath;
}

export interface Operation {
  name: string;
  description?: string;
  parameters: Field[];
  /** A Dart type. Absent where nothing is returned. */
  returns?: string;
  at?: KeyPath;
  internal: boolean;
}

export interface Interaction {
  /** `onSelect`, or words such as "Open Folder button clicked". */
  event: string;
  description?: string;
  triggers: string[];
}

export interface DeclaredArtifact {
  /** From the folder that holds `lib/`, so it begins with `lib/` or `test/`. It may be a pattern with `*`. */
  path: string;
  type: ArtifactType;
  at: KeyPath;
}

/** An intent file, with the many ways of writing each part reduced to one. */
export interface Intent {
  path: string;
  /** The declared name, or else one made from the file's name. */
  name: string;
  hasName: boolean;
  type: string;
  /** `generic` where the type is unknown. */
  kind: IntentKind;
  meaning: string;
  description?: string;
  fields: Property[];
  /** Groups of typed fields inside a property, each of which is a type of its own. */
  shapes: { name: string; fields: Field[] }[];
  operations: Operation[];
  /** Properties that are only a sentence. */
  prose: { name: string; text: string }[];
  /** Every other property, as written: layouts, tokens, states and components. */
  settings: Record<string, unknown>;
  interactions: Interaction[];
  validations: { rule: string; message?: string }[];
  tests: { category: string; cases: string[] }[];
  artifacts: DeclaredArtifact[];
  dependencies: { name: string; at: KeyPath }[];
  prompts: Record<string, string>;
}
