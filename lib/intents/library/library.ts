export const STATUSES = ["in_step", "not_generated", "intent_changed", "code_changed", "both_changed"] as const;
export const ENGINES = ["caller", "model", "rules"] as const;
export type EngineName = (typeof ENGINES)[number];

export const LARGEST_FILE_BYTES = 1024 * 1024;
export const MOST_FILES = 50_000;

export interface LibraryFile {
  /** Exactly as it was saved, with its byte-order mark and line ends. */
  content: string;
  hash: string;
}

/** An intent and its code as they were when last in step. */
export interface Baseline {
  name: string;
  intent: string;
  /** The hash of each artifact, by path. */
  code: Record<string, string>;
  /** The artifacts whose hash above is of what an engine wrote. The others are hand-written. */
  generated: Record<string, EngineName>;
}

/** The same value stands for a folder on disk and for a project on the server. */
export interface Library {
  files: ReadonlyMap<string, LibraryFile>;
  baselines: ReadonlyMap<string, Baseline>;
  /** From `pubspec.yaml`, for `package:` imports. */
  packageName?: string;
}
