import { survey } from "../checks/survey";
import { Draft, fileIn } from "./draft";
import type { Library } from "./library";
import { artifactsOf, generatorOf } from "./status";

/** Removes an intent with the files that were generated for it alone and that nobody has edited. */
export function deleteIntent(library: Library, path: string) {
  fileIn(library, path);
  const { directory, dependencies } = survey(library);
  const baseline = library.baselines.get(path);
  const intent = directory.intentAt(path);
  const artifacts = intent
    ? artifactsOf(intent, library).map((artifact) => artifact.path)
    : Object.keys(baseline?.code ?? {}).filter((each) => library.files.has(each));
  const othersOwn = new Set(
    directory.intents.flatMap((other) => (other === intent ? [] : other.artifacts.map((each) => each.path))),
  );
  const generated = artifacts.filter((each) => generatorOf(each, baseline, library) && !othersOwn.has(each));

  const draft = new Draft(library);
  const deleted = [path, ...generated];
  for (const each of deleted) draft.remove(each);
  const dependents = new Set(
    dependencies.filter(({ from, to }) => to === path && from !== path).map(({ from }) => from),
  );
  if (dependents.size > 0) draft.notes.push(`These still depend on it: ${[...dependents].slice(0, 20).join(", ")}.`);
  return { draft, deleted, kept: artifacts.filter((each) => !generated.includes(each)) };
}
