import { typeAt } from "../../model/resolve";
import {
  humanise,
  inSentence,
  isPlural,
  kebab,
  nounKey,
  plural,
  singular,
  uniqueNames,
  wordsOf,
} from "../../model/words";
import { endpointFor, tagOf, type Context, type Draft } from "../draft";
import { isVerb } from "./verbs";

/** A type's name spells out a run-together path: `PetType` for `pettypes`. */
function spelledNoun({ types }: Context, draft: Draft): string {
  if (draft.noun.length <= 1) return tagOf(draft) ?? draft.noun;
  if (wordsOf(draft.noun).length > 1) return draft.noun;
  const results = draft.members.flatMap(({ endpoint: { result } }) => [
    result?.type,
    typeAt(types, result?.type, ["*"]),
  ]);
  const named = results.find((type) => type?.kind === "ref" && nounKey(type.name) === nounKey(draft.noun));
  if (named?.kind !== "ref") return draft.noun;
  return isPlural(draft.noun) ? plural(named.name) : named.name;
}

function labelsOf(context: Context, draft: Draft): Pick<Draft, "label" | "singular"> {
  const name = humanise(spelledNoun(context, draft));
  const { parent } = draft;
  if (draft.kind !== "collection") return { label: name, singular: name };
  const isView = draft.keys.length === 0 && !endpointFor(draft, "create") && !isPlural(draft.noun);
  const isCounted = !/(ed|ing)$/.test(name) && draft.members.some(({ role }) => role === "create" || role === "list");
  if (!isView) return { label: isCounted ? plural(name) : name, singular: singular(name) };
  // `/flights/delayed` is another list of flights.
  if (parent?.kind !== "collection" || draft.belowRecord) return { label: name, singular: name };
  const readsWell = wordsOf(name).length === 1 && (isVerb(name) || /(ed|al|ic|ve|ar|nt|le)$/.test(name));
  return {
    label: readsWell ? `${name} ${inSentence(parent.label)}` : `${parent.label}: ${inSentence(name)}`,
    singular: parent.singular,
  };
}

/** Ids come from paths alone, so that an overrides file still applies after the API has grown. */
export function nameResources(context: Context, drafts: Draft[]): void {
  const uniqueId = uniqueNames("-");
  for (const draft of drafts) {
    const words = draft.trail.at(-1) === draft.noun ? draft.trail : [...draft.trail, draft.noun];
    draft.id = uniqueId(kebab(words.join(" "), "resource"));
    Object.assign(draft, labelsOf(context, draft));
  }
  for (const twins of Map.groupBy(
    drafts,
    (draft) => `${draft.parent?.id} ${draft.belowRecord} ${draft.label}`,
  ).values()) {
    const shortest = Math.min(...twins.map(({ trail }) => trail.length));
    const plain = twins.filter(({ trail }) => trail.length === shortest);
    for (const draft of twins) {
      const qualifier = draft.trail.at(-2);
      if (qualifier && !(plain.length === 1 && plain[0] === draft))
        draft.label = `${draft.label} (${inSentence(humanise(qualifier))})`;
    }
  }
}
