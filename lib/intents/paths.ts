import { AppError } from "@/lib/platform/errors";
import type { ArtifactType, Intent } from "./intent";

const MAX_PATH_LENGTH = 400;
const MAX_NAME_BYTES = 255;
// What Windows cannot write or reads as something else, and an escape that a second decoding would turn into a separator.
const UNPORTABLE = /[\p{C}\\:*?"<>|]|%(2e|2f|5c|00|25)|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/iu;

export const isYamlPath = (path: string) => /\.ya?ml$/i.test(path);
export const isDartPath = (path: string) => path.endsWith(".dart");
export const folderOf = (path: string) => path.slice(0, Math.max(0, path.lastIndexOf("/")));
export const fileNameOf = (path: string) => path.slice(path.lastIndexOf("/") + 1);

/** `lib/ui/card.intent.yaml` and `lib/ui/card_intent.yaml` both give `card`. */
export const stemOf = (path: string) => fileNameOf(path).replace(/([._]intent)?\.ya?ml$/i, "");

/** Whether the path is a plain one, of a YAML or Dart file under `lib/` or a Dart file under `test/`. */
export function isLibraryPath(path: string): boolean {
  const allowed = path.startsWith("lib/") ? isYamlPath(path) || isDartPath(path) : /^test\/.*\.dart$/.test(path);
  const isPlain = (name: string) =>
    name !== "" &&
    !name.startsWith(".") &&
    !UNPORTABLE.test(name) &&
    (name.length < MAX_NAME_BYTES / 3 || new TextEncoder().encode(name).length <= MAX_NAME_BYTES);
  return allowed && path.length <= MAX_PATH_LENGTH && path.split("/").every(isPlain);
}

/** The stored form of a path that a caller gave with or without `lib/`. */
export function libraryPath(given: string): string {
  const relative = given.replace(/^(\.\/)+/, "");
  const path = /^lib\/|^test\/.*\.dart$/.test(relative) ? relative : `lib/${relative}`;
  if (isLibraryPath(path)) return path;
  throw new AppError("VALIDATION_ERROR", `${JSON.stringify(given)} is not the path of a YAML or Dart file in lib/.`, {
    suggestions: ['Write it like lib/ui/user_profile.intent.yaml, with no "..", leading slash or backslash.'],
  });
}

export function intentPath(given: string): string {
  const path = libraryPath(given);
  if (isYamlPath(path)) return path;
  throw new AppError("VALIDATION_ERROR", `${path} is not an intent: an intent's path ends in .yaml.`, {
    suggestions: ["List the intents to find the one that this file belongs to."],
  });
}

/** Where an entry of `output_artifacts` points, or nothing if it leaves `lib/` and `test/`. */
export function resolveArtifact(declared: string, ownerPath: string): string | undefined {
  if (declared.startsWith("/")) return undefined;
  const folder = folderOf(ownerPath);
  if (/^\w[^/]*$/.test(declared) && folder.startsWith("lib/")) return `${folder}/${declared}`;
  const declaredFolder = folderOf(declared);
  let full = `lib/${declared}`;
  if (/^(lib|test)\//.test(declared)) full = declared;
  else if (declaredFolder === "" || declared.startsWith(".")) full = `${folder}/${declared}`;
  else if (folder.endsWith(`/${declaredFolder}`)) full = `${folder}/${fileNameOf(declared)}`;

  const names: string[] = [];
  for (const name of full.split("/")) {
    if (name !== ".." && name !== ".") names.push(name);
    else if (name === ".." && names.pop() === undefined) return undefined;
  }
  return names[0] === "lib" || names[0] === "test" ? names.join("/") : undefined;
}

export function artifactTypeOf(path: string): ArtifactType {
  if (/(^|\/)mock_[^/]*$|[._]mocks?\.dart$/.test(path)) return "mock";
  return path.endsWith("_test.dart") || path.startsWith("test/") ? "test" : "code";
}

type Owner = Pick<Intent, "path" | "artifacts">;
type ArtifactPaths = Readonly<Record<ArtifactType, string>>;

// Checks, statuses and each pass of a sync all ask about every intent.
const knownPaths = new WeakMap<Owner, ArtifactPaths>();

/** The file in which each type of artifact is generated: the one declared, or else one beside the intent. */
export function artifactPaths(intent: Owner): ArtifactPaths {
  const paths = knownPaths.get(intent) ?? findArtifactPaths(intent);
  knownPaths.set(intent, paths);
  return paths;
}

function findArtifactPaths(intent: Owner): ArtifactPaths {
  const stem = stemOf(intent.path);
  const declared = (type: ArtifactType) => {
    const paths = intent.artifacts
      .filter((artifact) => artifact.type === type && isDartPath(artifact.path) && isLibraryPath(artifact.path))
      .map((artifact) => artifact.path);
    return paths.find((path) => fileNameOf(path) === `${stem}.dart`) ?? paths[0];
  };
  const code = declared("code") ?? `${folderOf(intent.path)}/${stem}.dart`;
  const base = code.replace(/\.dart$/, "");
  return { code, test: declared("test") ?? `${base}_test.dart`, mock: declared("mock") ?? `${base}_mock.dart` };
}

/** The first path of each type. */
export function artifactMap(artifacts: { type: ArtifactType; path: string }[]): Partial<Record<ArtifactType, string>> {
  const paths: Partial<Record<ArtifactType, string>> = {};
  for (const { type, path } of artifacts) paths[type] ??= path;
  return paths;
}
