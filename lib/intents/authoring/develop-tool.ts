import { appendValue } from "../editing/edit-text";
import type { Intent } from "../intent";
import { validIntent } from "../library/draft";
import type { Library } from "../library/library";
import { subjectOf } from "../names";
import { folderOf } from "../paths";
import { completed, draftIntent, nameFromWords } from "../rules/new-intent";
import { addIntent, pathFor, YamlAnswer } from "./create";
import { runEngines } from "./engines";
import { generateArtifacts, type Generation } from "./generate";
import { contextOf } from "./prompts";

interface Development extends Omit<Generation, "type" | "overwrite"> {
  description: string;
  yaml?: string;
}

/** A command that takes what the intent describes, where that is a value, and depends on it in any case. */
function toolByRules(subject: Intent, description: string): string {
  const owner = subjectOf(subject.name);
  const action = nameFromWords(description);
  const partial = completed(undefined, {
    version: 1,
    name: `${action.includes(owner) ? "" : owner}${action}ToolIntent`,
    type: "SemanticCommandIntent",
    meaning: description,
    ...(subject.kind === "type" && {
      semantic_properties: { target: { type: owner, description: `The ${owner} to work on` } },
    }),
  });
  return appendValue(draftIntent({ description, partial }), ["dependencies"], subject.name);
}

/** Creates the tool's own intent in a `tools` folder beside the given one, and generates its artifacts. */
export async function developTool(library: Library, request: Development) {
  const subject = validIntent(library, request.path);
  let path = "";
  const work = await runEngines(library, {
    own: request.yaml === undefined ? undefined : { yaml: request.yaml },
    schema: YamlAnswer,
    instructions:
      "Write the intent of a new tool that works on the given intent: a SemanticCommandIntent with a name that is " +
      "not in use, its inputs as typed fields, its rules as semantic_validations, and the given intent in dependencies.",
    request: () => ({ task: request.description, ...contextOf(library, [subject.path]) }),
    byRules: () => ({ yaml: toolByRules(subject, request.description) }),
    apply(draft, { yaml }) {
      path = pathFor(yaml, `${folderOf(subject.path)}/tools`);
      addIntent(draft, path, yaml);
    },
    signal: request.signal,
  });
  const { engine, ...generated } = await generateArtifacts(work.draft, { ...request, path });
  if (engine !== work.engine) work.draft.notes.push(`The artifacts came from the ${engine} engine.`);

  const tool = validIntent(work.draft, path);
  const { code, test } = generated.artifacts;
  const plan = {
    name: tool.name,
    purpose: tool.meaning,
    inputs: tool.fields.map(({ name, type }) => ({ name, type })),
    steps: [
      `Review ${path}, and add any missing inputs or rules with modify_intent.`,
      ...(code
        ? [`${generated.unimplemented.length > 0 ? "Implement the abstract members of" : "Review"} ${code}.`]
        : []),
      ...tool.validations.map(({ rule, message }) => `Uphold: ${message ?? rule}`),
      ...(test ? [`Complete and run ${test}.`] : []),
      `Call it where ${subject.name} is used, then pass the finished code to update_intent_from_implementation.`,
    ],
  };
  return { ...work, path, plan, generated };
}
