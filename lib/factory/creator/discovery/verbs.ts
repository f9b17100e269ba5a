import { isPlural, wordsOf } from "../../model/words";
import type { Member } from "../draft";

const ROLE_VERBS: [Member["role"], string][] = [
  ["list", "list all search index query browse find paged page"],
  ["read", "get info show read fetch retrieve view describe detail details"],
  ["create", "create add new insert"],
  ["update", "update edit modify patch"],
  ["delete", "delete remove destroy del"],
];
const ROLE_BY_VERB = new Map(
  ROLE_VERBS.flatMap(([role, verbs]) => verbs.split(" ").map((verb) => [verb, role] as const)),
);

const OTHER_VERBS = new Set(
  `abort accept activate answer apply approve archive assign attach authenticate authorize batch block bulk by calculate callback
  cancel capture change check clear clone close complete confirm connect contains convert copy count deactivate decline deploy
  detach disable disconnect dismiss download duplicate empty enable evaluate execute exists export finalize flush follow forgot
  generate import install invite invoke join leave lock login logout lookup mark merge migrate move parse pause ping preview
  promote publish purge rebuild redirect refresh register reject reload rename render reopen reorder replace resend reset resolve
  restart restore resume retry revoke rollback rotate run save send set signin signout signup start stop submit subscribe suspend
  sync test toggle transfer trigger unarchive unblock unfollow uninstall unlock unpublish unsubscribe upgrade upload upsert
  validate verify wait watch`.split(/\s+/),
);
const NEVER_NOUNS = /^(add|remove|delete|create|get|set|find|update|by|generate|send|validate|export)$/;

/** Whether a path segment says what to do, as `activate` and `addFollowers` do but `check-runs` does not. */
export function isVerb(segment: string): boolean {
  const [first = "", ...rest] = wordsOf(segment);
  if (rest.length > 0 && isPlural(segment)) return NEVER_NOUNS.test(first);
  return OTHER_VERBS.has(first) || (ROLE_BY_VERB.has(first) && !/^(info|details?|page|index)$/.test(first));
}

const FILLER = /^(by|id|all|one|list|paged|async|details?)$/;

/** Splits a name such as `GetUserById` into the role that it names and its noun, which may be empty. */
export function splitCall(segment: string): { role: Member["role"]; noun: string } | undefined {
  const [first = "", ...rest] = wordsOf(segment);
  const named = ROLE_BY_VERB.get(first);
  if (!named) return undefined;
  const noun = rest.filter((word) => !FILLER.test(word)).join("_");
  const isMany = rest.some((word) => /^(all|list|paged)$/.test(word)) || (isPlural(noun) && !rest.includes("by"));
  if (named === "read" && isMany) return { role: "list", noun };
  if (named === "list" && rest.includes("id")) return { role: "read", noun };
  return { role: named, noun };
}

export const isDestructive = (name: string): boolean =>
  wordsOf(name).some((word) => /^(delete|destroy|remove|purge|revoke|empty|clear|wipe|drop|anonymize)$/.test(word));
