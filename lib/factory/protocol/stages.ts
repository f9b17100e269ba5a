import type { Adviser } from "../advice/advice";
import { readOverrides, readSettings, readTargets, type FactoryInput } from "../input";
import type { Orders } from "../judge";
import type { Overrides } from "../model/overrides";
import { readDocument } from "../reading/document";
import { resolveTheme } from "../theme/resolve";
import { emitTailwindConfig } from "../theme/tailwind-config";
import type { ProjectFile } from "../validator/check-code";
import { describeSettings, mergeOverrides, settingsIn, type Amendments } from "./amendments";
import { withoutProse, type Creator } from "./creator";
import type { StageNotes } from "./log";
import { ADVICE_FILE, CONFIG_FILE } from "./manifest";
import { outlineResources } from "./outline";
import type { Work } from "./snapshot";

/** Stage 1. */
export async function readInputs(input: FactoryInput, notes: StageNotes) {
  const targets = readTargets(input.targets);
  const settings = readSettings(input);
  const overrides = readOverrides(input.overrides, notes.warn);
  if (input.advice) readOverrides(input.advice, notes.warn, ADVICE_FILE);
  const { theme, decisions, warnings } = resolveTheme(input);
  const api = await readDocument(input.document, notes);
  const types = Object.keys(api.types).length;
  notes.decide(`The document is ${api.dialect}, with ${api.endpoints.length} operations and ${types} object types.`);
  notes.decide(targets.length > 1 ? `The targets are ${targets.join(" and ")}.` : `The target is ${targets[0]}.`);
  for (const decision of decisions) notes.decide(decision);
  for (const warning of warnings) notes.warn(warning);
  return { api, theme, tokens: theme.tokens, overrides, settings, targets };
}

export type Inputs = Awaited<ReturnType<typeof readInputs>>;

/** The user has the last word, then the Judge, then a model. */
export function overridesFor({ overrides }: Inputs, { advice, orders }: Pick<Work, "advice" | "orders">): Overrides {
  const below = readOverrides(mergeOverrides(advice, orders.amendments), () => {});
  // A singular that was advised for one label would not suit another.
  for (const [id, resource] of Object.entries(below.resources))
    if (overrides.resources[id]?.label) delete resource.singular;
  return { ...mergeOverrides(below, overrides), order: overrides.order.length > 0 ? overrides.order : below.order };
}

interface Brief {
  creator: Creator;
  orders: Orders;
  advice?: Amendments;
  adviser?: Adviser;
}

/** Stage 2. */
export async function planPages(inputs: Inputs, brief: Brief, notes: StageNotes): Promise<Work> {
  const { creator, orders, adviser } = brief;
  let { advice } = brief;
  if (adviser) {
    const unheard = { decide: () => {}, warn: () => {} };
    const draft = creator.plan(inputs, unheard);
    const counsel = await adviser({ app: draft.app.name, resources: outlineResources(draft) });
    advice = counsel.advice ?? advice;
    for (const warning of counsel.warnings) notes.warn(warning);
  }
  if (advice)
    notes.decide(`A model's advice, kept in ${ADVICE_FILE}: ${describeSettings(advice) || "change nothing"}.`);
  if (settingsIn(orders.amendments).size > 0)
    notes.decide(`The Judge's amendments: ${describeSettings(orders.amendments)}.`);
  const model = creator.plan({ ...inputs, overrides: overridesFor(inputs, { advice, orders }) }, notes);
  return { model, code: [], orders, advice };
}

/** Stage 4. Code that the work already has stays, but for the files that the Judge has sent back. */
export async function writeCode(
  { theme, targets }: Inputs,
  { model, code: before, orders: { plainFiles } }: Work,
  creator: Creator,
  { decide, warn }: StageNotes,
): Promise<ProjectFile[]> {
  const code = new Map(before.map((file) => [file.path, file]));
  if (before.length === 0) {
    code.set(CONFIG_FILE, { path: CONFIG_FILE, content: emitTailwindConfig(theme), fixed: false });
    decide("Wrote the Tailwind config from the tokens.");
  }
  for (const target of targets) {
    const write = async (from = model) =>
      (await creator.write(target, from, theme)).map((file) => ({ ...file, path: `${target}/${file.path}` }));
    if (before.length === 0) {
      const project = await write();
      for (const file of project) code.set(file.path, file);
      decide(
        `Wrote ${project.length} files in ${target}/, one for each of the ${model.pages.length} pages among them.`,
      );
    }
    if (!plainFiles.some((path) => path.startsWith(`${target}/`))) continue;
    for (const file of await write(withoutProse(model))) {
      if (code.has(file.path) && !plainFiles.includes(file.path)) continue;
      code.set(file.path, file);
      warn(`${file.path} failed its checks, so it was written anew without the document's descriptions and examples.`);
    }
  }
  return [...code.values()];
}
