import { posix } from "node:path";
import { Directory } from "../checks/directory";
import { ARTIFACT_TYPES, type Intent } from "../intent";
import { type Draft, validIntent } from "../library/draft";
import { artifactsOf, withPaths } from "../library/status";
import { artifactPaths, fileNameOf, folderOf, intentPath, isDartPath, isYamlPath, resolveArtifact } from "../paths";
import { bodyOf } from "../reading/read-intent";
import { setValue, valueAt } from "./edit-text";

type Moves = Map<string, string>;

const DIRECTIVE = /^(\s*(?:import|export|part(?: of)?)\s+["'])([^"'\n]+)(?=["'])/gm;
// Such as `part 'user.g.dart'`, which build_runner only ever writes beside its library.
const BUILT_PART = /^part\s+["'](\w+)(\.\w+\.dart)["']/gm;

/** Code beside the intent goes with it. What is declared elsewhere, such as under `test/`, stays. */
function artifactMoves(intent: Intent, to: string, draft: Draft): Moves {
  const [oldFolder, newFolder] = [folderOf(intent.path), folderOf(to)];
  const moves: Moves = new Map();
  const declared = intent.artifacts.map(({ path }) => path).filter((path) => isDartPath(path) && !path.includes("*"));
  for (const path of [...declared, ...Object.keys(draft.baselines.get(intent.path)?.generated ?? {})]) {
    if (folderOf(path) === oldFolder) moves.set(path, `${newFolder}/${fileNameOf(path)}`);
  }
  const artifacts = intent.artifacts.map((each) => ({ ...each, path: moves.get(each.path) ?? each.path }));
  const [before, after] = [artifactPaths(intent), artifactPaths({ path: to, artifacts })];
  for (const type of ARTIFACT_TYPES) if (!declared.includes(before[type])) moves.set(before[type], after[type]);
  for (const [path, target] of Array.from(moves)) {
    const [base = "", newBase = ""] = [path, target].map((each) => each.replace(/\.dart$/, ""));
    for (const [, name, suffix = ""] of draft.files.get(path)?.content.matchAll(BUILT_PART) ?? [])
      if (`${folderOf(path)}/${name}` === base) moves.set(base + suffix, newBase + suffix);
  }
  return new Map([...moves].filter(([from, target]) => from !== target));
}

function withMovedReferences(text: string, intent: Intent, directory: Directory, moves: Moves): string {
  const owner = moves.get(intent.path) ?? intent.path;
  const byPath = intent.dependencies.filter(({ name }) => isYamlPath(name) || isDartPath(name));
  const references = [
    ...intent.artifacts,
    ...byPath.map(({ name, at }) => ({
      at,
      path: directory.pathOf(name, intent.path) ?? resolveArtifact(name, intent.path),
    })),
  ];
  if (owner === intent.path && !references.some(({ path }) => moves.has(path ?? ""))) return text;
  return references.reduce((edited, { at, path }) => {
    const written = String(valueAt(bodyOf(edited), at));
    const target = path && (moves.get(path) ?? path);
    const isRight = !target || written.includes(":") || resolveArtifact(written, owner) === target;
    return isRight ? edited : setValue(edited, at, target);
  }, text);
}

function withMovedImports(code: string, path: string, moves: Moves, packageName: string | undefined): string {
  return code.replace(DIRECTIVE, (directive, start: string, uri: string) => {
    const [, name, inPackage] = /^package:(\w+)\/(.+)$/.exec(uri) ?? [];
    if (inPackage) {
      const moved = name === (packageName ?? name) ? moves.get(`lib/${inPackage}`) : undefined;
      return moved ? `${start}package:${name}/${moved.slice("lib/".length)}` : directive;
    }
    const target = posix.join(folderOf(path), uri);
    if (/^\w+:|^\//.test(uri) || !(moves.has(path) || moves.has(target))) return directive;
    return start + posix.relative(`/${folderOf(moves.get(path) ?? path)}`, `/${moves.get(target) ?? target}`);
  });
}

/** What was in step before the move is in step after it, although paths inside the files have changed. */
function carryBaselines(draft: Draft, moves: Moves, rehashed: Map<string, { old: string; hash: string }>): void {
  const carried = (path: string, hash: string) => {
    const change = rehashed.get(path);
    return change?.old === hash ? change.hash : hash;
  };
  for (const [path, old] of draft.baselines) {
    const baseline = withPaths(old, (each) => moves.get(each) ?? each);
    const code = Object.entries(baseline.code).map(([each, hash]) => [each, carried(each, hash)]);
    draft.setBaseline(path, { ...baseline, intent: carried(path, baseline.intent), code: Object.fromEntries(code) });
  }
}

/** Moves an intent to a path or a folder, with its code, and mends every path and import that led to them. */
export function moveIntent(draft: Draft, from: string, destination: string): string {
  const folder = /^(\.\/)?lib\/?$/.test(destination) ? "lib" : destination.replace(/\/$/, "");
  const to = intentPath(
    isYamlPath(destination) || isDartPath(destination) ? destination : `${folder}/${fileNameOf(from)}`,
  );
  const intent = validIntent(draft, from);
  if (to === from) return to;
  const moves = new Map([[from, to], ...artifactMoves(intent, to, draft)]);
  const directory = new Directory(draft.result());
  const rewritten = new Map<string, string>();
  for (const [path, { content }] of draft.files) {
    const owner = directory.intentAt(path);
    let text = isDartPath(path) ? withMovedImports(content, path, moves, draft.packageName) : content;
    if (owner) text = withMovedReferences(content, owner, directory, moves);
    if (text !== content) rewritten.set(moves.get(path) ?? path, text);
  }

  for (const each of directory.intents)
    if (artifactsOf(each, draft).some(({ path }) => moves.has(path))) draft.adopt(each.path);
  for (const [path, target] of moves) if (draft.files.has(path)) draft.move(path, target);
  const rehashed = new Map<string, { old: string; hash: string }>();
  for (const [path, text] of rewritten) {
    const old = draft.files.get(path)?.hash ?? "";
    draft.put(path, text);
    rehashed.set(path, { old, hash: draft.files.get(path)?.hash ?? "" });
  }
  carryBaselines(draft, moves, rehashed);
  return to;
}
