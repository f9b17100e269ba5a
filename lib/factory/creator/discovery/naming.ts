import {
  capitalise,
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
import { findItems } from "../inference/envelopes";
import { isVerb } from "./verbs";

const LONGEST_SUMMARY = 40;

/** A type's name spells out a run-together path: `PetType` for `pettypes`. */
function spelledNoun({ types }: Context, draft: Draft): string {
  if (draft.noun.length <= 1) return tagOf(draft) ?? draft.noun;
  if (wordsOf(draft.noun).length > 1) return draft.noun;
  const results = draft.members.flatMap(({ endpoint: { result } }) => [
    result?.type,
    findItems(types, result?.type, draft.noun, true)?.type,
  ]);
  const named = results.find((type) => type?.kind === "ref" && nounKey(type.name) === nounKey(draft.noun));
  if (named?.kind !== "ref") return draft.noun;
  return isPlural(draft.noun) ? plural(named.name) : named.name;
}

/** "List my starred posts" gives "My starred posts". */
function summaryLabel(draft: Draft): string | undefined {
  const summary = endpointFor(draft, "list")?.summary ?? "";
  const rest = summary.replace(/^(gets?|lists?|retrieves?|returns?) (a list of |all |the )*/i, "").replace(/\.$/, "");
  return rest.includes(" ") && rest.length <= LONGEST_SUMMARY ? capitalise(rest) : undefined;
}

function labelsOf(context: Context, draft: Draft): Pick<Draft, "label" | "singular"> {
  const name = humanise(spelledNoun(context, draft));
  const { parent } = draft;
  if (draft.kind !== "collection") return { label: name, singular: name };
  const isView =
    draft.keys.length === 0 && !endpointFor(draft, "create") && (!isPlural(draft.noun) || isVerb(draft.noun));
  const isCounted = !/(ed|ing)$/.test(name) && draft.members.some(({ role }) => role === "create" || role === "list");
  if (!isView) return { label: isCounted ? plural(name) : name, singular: singular(name) };
  // `/flights/delayed` is another list of flights.
  if (parent?.kind !== "collection" || draft.belowRecord)
    return { label: (isVerb(draft.noun) && summaryLabel(draft)) || name, singular: name };
  const readsWell = /^(search|all|latest|top|\w+(ed|al|ic|ve|ar|nt|le))$/i.test(name);
  return {
    label: readsWell
      ? `${name} ${inSentence(parent.label)}`
      : (summaryLabel(draft) ?? `${parent.label}: ${inSentence(name)}`),
    singular: parent.singular,
  };
}

/** Its tag's description, unless that speaks to programmers. */
export function describeResource({ api }: Context, { noun }: Draft): string | undefined {
  const description = api.tags.find(({ name }) => nounKey(name) === nounKey(noun))?.description;
  return /\b(endpoints?|operations?|apis?|controller)\b/i.test(description ?? "") ? undefined : description;
}

/** Ids come from paths alone, so that an overrides file still applies after the API has grown. */
export function nameResources(context: Context, drafts: Draft[]): void {
  const uniqueId = uniqueNames("-");
  // Of two with the same words, the one whose records have addresses is the main one.
  for (const draft of drafts.toSorted((a, b) => Number(b.keys.length > 0) - Number(a.keys.length > 0))) {
    const words = draft.trail.at(-1) === draft.noun ? draft.trail : [...draft.trail, draft.noun];
    draft.id = uniqueId(kebab(words.join(" "), "resource"));
  }
  for (const draft of drafts) Object.assign(draft, labelsOf(context, draft));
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
