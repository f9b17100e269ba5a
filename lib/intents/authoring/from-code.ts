import { isDeepStrictEqual } from "node:util";
import { AppError } from "@/lib/platform/errors";
import { cleanText } from "@/lib/platform/text";
import { readDart } from "../dart";
import { PROPERTIES } from "../editing/fields";
import { alignWithCode } from "../editing/from-code";
import { type Draft, fileIn, validIntent } from "../library/draft";
import type { Library } from "../library/library";
import { artifactsOf, generatorOf, presentBaseline } from "../library/status";
import { hashOf } from "../library/text";
import { artifactPaths } from "../paths";
import { bodyOf } from "../reading/read-intent";
import { runEngines } from "./engines";
import { type Answer, editingJob } from "./modify";
import { contextOf } from "./prompts";

/** The intent is now in step with this code, which is stored too unless that would replace something hand-written. */
function recordCode(draft: Draft, path: string, code: string): void {
  const intent = validIntent(draft, path);
  const isStored = artifactsOf(intent, draft).some((artifact) => draft.files.get(artifact.path)?.hash === hashOf(code));
  const codePath = artifactPaths(intent).code;
  const mayReplace = !draft.files.has(codePath) || generatorOf(codePath, draft.baselines.get(path), draft);
  if (!isStored && mayReplace) draft.write(codePath, code);
  const baseline = presentBaseline(intent, draft);
  if (baseline && !isStored && !mayReplace) {
    baseline.code[codePath] = hashOf(code);
    draft.notes.push(
      `The stored ${codePath} is hand-written and differs from this code, so it was kept. Sync to update it.`,
    );
  }
  draft.setBaseline(path, baseline);
}

function assertOnlyProperties(before: string, draft: Draft, path: string): void {
  const rest = (text = "") => ({ ...bodyOf(text), [PROPERTIES]: null });
  if (isDeepStrictEqual(rest(before), rest(draft.files.get(path)?.content))) return;
  throw new AppError("VALIDATION_ERROR", `Only ${PROPERTIES} may change. Leave the rest as it is.`);
}

interface Update {
  path: string;
  code: string;
  own: Answer | undefined;
  signal?: AbortSignal;
}

export async function updateFromCode(library: Library, { path, code, own, signal }: Update) {
  const job = editingJob(library, [path]);
  const text = fileIn(library, path).content;
  const parsed = own ? undefined : await readDart(validIntent(library, path), cleanText(code));
  const work = await runEngines<Answer>(library, {
    ...job,
    own,
    request: () => ({
      task: `Make ${PROPERTIES} agree with the code. Keep every description, and change no other key. "parsed" is what a Dart parser found in the code.`,
      code,
      parsed,
      ...contextOf(library, [path]),
    }),
    byRules: () => parsed && { files: [{ path, content: alignWithCode(text, parsed) }] },
    apply(draft, answer, engine) {
      job.apply(draft, answer, engine);
      if (engine === "model") assertOnlyProperties(text, draft, path);
    },
    signal,
  });
  recordCode(work.draft, work.draft.moves.get(path) ?? path, code);
  return work;
}
