import type { Brand } from "@/lib/brand/schemas";
import { AppError } from "@/lib/platform/errors";
import { cleanText } from "@/lib/platform/text";
import { Directory } from "../checks/directory";
import { generateDart } from "../dart";
import { ARTIFACT_TYPES, type ArtifactType, type Intent } from "../intent";
import { assertStorable, type Draft, validIntent } from "../library/draft";
import type { EngineName } from "../library/library";
import { artifactsOf, generatorOf, pathsMatching } from "../library/status";
import { hashOf } from "../library/text";
import { artifactMap, artifactPaths, artifactTypeOf, fileNameOf, folderOf, isDartPath, libraryPath } from "../paths";
import type { OwnFile } from "../schemas";
import { modelFailed } from "./engines";
import { contextOf } from "./prompts";
import { askForDart, syntaxFaults } from "./write-dart";

export interface Generation {
  path: string;
  type?: ArtifactType;
  files?: OwnFile[];
  overwrite?: boolean;
  brand: Brand;
  signal?: AbortSignal;
}

interface Made extends OwnFile {
  type: ArtifactType;
}

interface Batch {
  made: Made[];
  engine: EngineName;
  todo: { artifact: ArtifactType; words: string }[];
}

async function checkedFile(intent: Intent, { path: given, content }: OwnFile): Promise<Made> {
  const path = libraryPath(given.includes("/") ? given : `${folderOf(intent.path)}/${given}`);
  const declared = intent.artifacts.find((each) => pathsMatching(each.path, new Map([[path, content]])).length > 0);
  const main = ARTIFACT_TYPES.find((type) => artifactPaths(intent)[type] === path);
  if (!isDartPath(path) || (path.startsWith("test/") && !declared && !main)) {
    throw new AppError("VALIDATION_ERROR", `${path} cannot be an artifact of ${intent.name}.`, {
      suggestions: ["Give a .dart file in lib/, or one under test/ that output_artifacts lists."],
    });
  }
  assertStorable(path, content);
  const faults = await syntaxFaults(cleanText(content));
  if (faults.length === 0) return { path, content, type: main ?? declared?.type ?? artifactTypeOf(path) };
  throw new AppError("VALIDATION_ERROR", `${path} is not valid Dart: ${faults.join("; ")}`, {
    suggestions: ["Mend it and send it again. Nothing was saved."],
  });
}

function byRules(draft: Draft, intent: Intent, { type, brand }: Generation): Batch {
  const directory = new Directory(draft);
  const own = new Set(artifactsOf(intent, draft).map(({ path }) => path));
  const dartTypes = new Map([...directory.classPaths()].filter(([, path]) => !own.has(path)));
  const { packageName } = draft;
  const { files, todo, imports } = generateDart(intent, { intents: directory.intents, dartTypes, brand, packageName });
  const siblings = type
    ? [files.code, files.mock].filter(({ path }) => files[type].content.includes(`${fileNameOf(path)}'`))
    : [];
  const absent = [...imports, ...siblings.map(({ path }) => path)].filter((path) => !draft.files.has(path));
  if (absent.length > 0)
    draft.notes.push(`To compile, this needs files that are not generated yet: ${absent.join(", ")}.`);
  return {
    engine: "rules",
    made: (type ? [type] : ARTIFACT_TYPES).map((each) => ({ type: each, ...files[each] })),
    todo: todo.map(({ artifact, kind, name, text }) => ({
      artifact,
      words: `${kind} ${name}${text && text !== name ? `: ${text}` : ""}`,
    })),
  };
}

/** The model's files in place of the scaffolds, or else the scaffolds: a mixture might not compile. */
async function byModel(draft: Draft, intent: Intent, scaffolds: Batch, wanted: Made[], { brand, signal }: Generation) {
  const context = { ...contextOf(draft, [intent.path]), ...(intent.kind === "theme" && { brand }) };
  let code = draft.files.get(artifactPaths(intent).code)?.content;
  const made: Made[] = [];
  for (const { type, path, content: scaffold } of wanted) {
    const answer = await askForDart(
      { type, path, scaffold, code: type === "code" ? undefined : code },
      context,
      signal,
    );
    if (answer?.reason) draft.notes.push(modelFailed(answer.reason));
    if (!answer?.content) return scaffolds;
    if (type === "code") code = answer.content;
    made.push({ type, path, content: answer.content });
  }
  const untouched = scaffolds.made.filter((file) => !wanted.includes(file));
  return made.length > 0 ? { made: [...made, ...untouched], engine: "model" as const, todo: [] } : scaffolds;
}

function record(draft: Draft, intent: Intent, written: Made[], engine: EngineName): void {
  const old = draft.baselines.get(intent.path);
  const [code, generated] = [{ ...old?.code }, { ...old?.generated }];
  for (const path of Object.keys(code).filter((each) => !draft.files.has(each))) {
    delete code[path];
    delete generated[path];
  }
  for (const { path, content } of written) {
    code[path] = hashOf(content);
    generated[path] = engine;
  }
  // New tests or mocks alone do not bring the code up to date.
  const hash = old && !written.some(({ type }) => type === "code") ? old.intent : hashOf(draft.textOf(intent.path));
  draft.setBaseline(intent.path, { name: intent.name, intent: hash, code, generated });
}

/** Writes an intent's Dart files into the draft, and leaves hand-written ones alone unless told to overwrite. */
export async function generateArtifacts(draft: Draft, request: Generation) {
  const intent = validIntent(draft, request.path);
  draft.adopt(intent.path);
  const mayWrite = ({ path, content }: Made, engine: EngineName) => {
    if (request.overwrite || (draft.files.get(path)?.hash ?? hashOf(content)) === hashOf(content)) return true;
    const generator = generatorOf(path, draft.baselines.get(intent.path), draft);
    // A scaffold is no replacement for behaviour that a model or an agent has implemented.
    return generator !== undefined && (generator === "rules" || engine !== "rules");
  };

  let batch: Batch;
  if (request.files?.length) {
    batch = {
      engine: "caller",
      made: await Promise.all(request.files.map((file) => checkedFile(intent, file))),
      todo: [],
    };
  } else {
    const scaffolds = byRules(draft, intent, request);
    batch = await byModel(
      draft,
      intent,
      scaffolds,
      scaffolds.made.filter((file) => mayWrite(file, "model")),
      request,
    );
  }

  const { made, engine, todo } = batch;
  const written = made.filter((file) => mayWrite(file, engine));
  const kept = made.filter((file) => !written.includes(file)).map(({ path }) => path);
  for (const { path, content } of written) {
    if (!draft.files.has(path)) draft.assertFree(path);
    draft.write(path, content);
  }
  if (written.length > 0) record(draft, intent, written, engine);
  if (kept.length > 0)
    draft.notes.push(`Kept, as hand-written or edited: ${kept.join(", ")}. Pass overwrite to replace.`);
  return {
    engine,
    artifacts: artifactMap(made),
    kept,
    unimplemented: todo
      .filter(({ artifact }) => written.some(({ type }) => type === artifact))
      .map(({ words }) => words),
  };
}
