import type { ActionPage } from "../../model/schema";
import { capitalise, humanise, inSentence, nounKey, wordsOf } from "../../model/words";
import { nameOf } from "../../reading/api";
import { isDestructive, isVerb } from "../discovery/verbs";
import type { Context, Draft, Member } from "../draft";

const LONGEST_LABEL = 60;
const LONGEST_BUTTON = 28;
const METHOD_VERBS: Record<string, string> = {
  GET: "View",
  POST: "Add",
  PUT: "Set",
  PATCH: "Update",
  DELETE: "Delete",
  HEAD: "Check",
};
const READING_VERB =
  /^(get|find|search|list|query|check|count|download|export|preview|lookup|by|contains|exists|show|render|validate|view|fetch)$/;

function labelFromPath(draft: Draft, { endpoint, tail, onRecord }: Member): string {
  const verb = METHOD_VERBS[endpoint.method] ?? humanise(endpoint.method);
  const last = tail.at(-1);
  if (last && isVerb(last) && endpoint.method !== "DELETE")
    return humanise(wordsOf(last).length > 1 ? last : [last, ...tail.slice(0, -1)].join(" "));
  if (last) return `${verb} ${inSentence(humanise(tail.join(" ")))}`;
  const own = new Set(draft.trail.flatMap((word) => wordsOf(word)).map(nounKey));
  const rest = wordsOf(endpoint.operationId ?? "").filter((word) => !own.has(nounKey(word)));
  if (rest.length > 1) return humanise(rest.join(" ").replace("destroy", "delete"));
  return `${verb} ${inSentence(onRecord ? draft.singular : draft.label)}`;
}

export function operationLabel({ overrides }: Context, draft: Draft, member: Member): string {
  const { endpoint } = member;
  const stated = overrides.operations[nameOf(endpoint)]?.label;
  const sentence = (endpoint.summary ?? "").split(/\.(?:\s|$)/, 1)[0] ?? "";
  if (stated) return stated;
  if (!sentence || sentence.length > LONGEST_LABEL) return labelFromPath(draft, member);
  return /^\w+$/.test(sentence) ? humanise(sentence) : capitalise(sentence);
}

/** A GET named `logout` or `restart` changes something, so it must not run unasked. */
export function effectOf({ endpoint, tail }: Member): ActionPage["effect"] {
  const last = tail.at(-1) ?? "";
  if (endpoint.method === "DELETE" || isDestructive(last)) return "destroy";
  if (!/^(GET|HEAD|OPTIONS|QUERY)$/.test(endpoint.method)) return "write";
  return isVerb(last) && !READING_VERB.test(wordsOf(last)[0] ?? "") ? "write" : "read";
}

export function submitLabelFor(label: string, effect: ActionPage["effect"]): string {
  if (effect === "read") return "Show";
  return label.length <= LONGEST_BUTTON ? label : effect === "destroy" ? "Delete" : "Submit";
}
