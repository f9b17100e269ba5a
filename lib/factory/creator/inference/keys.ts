import { fieldsOf, isScalar, type NamedTypes } from "../../model/resolve";
import type { Field, ValuePath, ValueType } from "../../model/schema";
import { nounKey, singular, snake, squash, wordsOf } from "../../model/words";
import type { RouteParam } from "../draft";

/** Keys under which a record keeps its own fields, as Kubernetes, JSON:API and Azure do. */
export const HOLDER = /^(metadata|attributes|properties|fields|spec|status|sys)$/i;
const IDS = ["id", "uuid", "gid", "sid", "uid", "guid", "pk", "key"];
const HANDLES = ["login", "username", "slug", "handle", "name", "key", "code", "alias"];
const TITLES = [
  "displayname",
  "title",
  "name",
  "display",
  "fullname",
  "friendlyname",
  "label",
  "subject",
  "username",
  "login",
  "headline",
  "summary",
  "lastname",
  "email",
];
const SYNONYMS = new Map([
  ["index", ["number", "iid"]],
  ["username", ["login"]],
  ["filepath", ["path"]],
  ["ref", ["sha", "name"]],
  ["sha", ["id"]],
]);

interface Candidate {
  key: string;
  path: ValuePath;
  field: Field;
}

const candidatesByFields = new WeakMap<Field[], Candidate[]>();

/** A record's fields, then those in its holders. */
function candidatesIn(types: NamedTypes, type: ValueType | undefined): Candidate[] {
  const all = fieldsOf(types, type);
  const known = candidatesByFields.get(all);
  if (known) return known;
  const fields = all.filter(({ writeOnly }) => !writeOnly);
  const candidate = (field: Field, ...above: string[]) => ({
    key: squash(field.name),
    path: [...above, field.name],
    field,
  });
  const held = fields
    .filter(({ name }) => HOLDER.test(name))
    .flatMap((holder) => fieldsOf(types, holder.type).map((field) => candidate(field, holder.name)));
  // `@id` and `@type` are links, not the record's id.
  const found = [...fields.filter(({ name }) => !name.startsWith("@")).map((field) => candidate(field)), ...held];
  candidatesByFields.set(all, found);
  return found;
}

function firstOf(candidates: Candidate[], keys: string[], test: (field: Field) => boolean): ValuePath | undefined {
  for (const key of keys) {
    const found = candidates.find((candidate) => candidate.key === key && test(candidate.field));
    if (found) return found.path;
  }
  return undefined;
}

const isValue = ({ type }: Field) => (isScalar(type) && type.kind !== "boolean") || type.kind === "unknown";
const isText = ({ type }: Field) => type.kind === "string" || type.kind === "unknown";

/** What stands for a whole record in a parameter of this type: a number is its id, and text its id or its handle. */
export function identityPath(
  types: NamedTypes,
  record: ValueType | undefined,
  noun: string,
  wanted: ValueType | undefined,
): ValuePath | undefined {
  const candidates = candidatesIn(types, record);
  const own = nounKey(noun);
  const ids = [...IDS, `${own}id`];
  if (wanted?.kind === "number")
    return firstOf(candidates, [...ids, "number"], (field) => field.type.kind !== "string");
  return firstOf(candidates, [...ids, ...HANDLES, `${own}name`, own], isText) ?? firstOf(candidates, ids, isValue);
}

/** Where a record holds a parameter that names something else, such as its owner or its project. */
export function foreignKeyPath(
  types: NamedTypes,
  record: ValueType | undefined,
  param: RouteParam,
  isLast: boolean,
): ValuePath | undefined {
  const candidates = candidatesIn(types, record);
  const own = nounKey(param.noun);
  const specific = param.wireNames.map(squash).filter((key) => ![...IDS, ...HANDLES].includes(key));
  const direct = firstOf(candidates, [...specific, squash(param.name), `${own}id`], isValue);
  if (direct) return direct;
  const objects = candidates.filter(({ field }) => fieldsOf(types, field.type).length > 0);
  const named = objects.find(({ key }) => specific.includes(key));
  // A path may shorten a noun, as `repos` does `repository`.
  const holder =
    named ?? objects.find(({ key }) => key === own) ?? objects.find(({ key }) => own.length > 2 && key.startsWith(own));
  const inner = holder && keyPath(types, holder.field.type, param, isLast || holder === named);
  return holder && inner ? [...holder.path, ...inner] : undefined;
}

/** Where a record holds a parameter of its own address. Of several parameters, only the last names the record itself. */
export function keyPath(
  types: NamedTypes,
  record: ValueType | undefined,
  param: RouteParam,
  isLast: boolean,
): ValuePath | undefined {
  const candidates = candidatesIn(types, record);
  const [wire = ""] = param.wireNames;
  const words = wordsOf(wire);
  const exact = firstOf(candidates, [squash(wire)], isValue);
  if (exact) return exact;
  if (!isLast) {
    const holder = candidates.find(({ key }) => key === squash(wire)) ?? candidates.find(({ key }) => key === "owner");
    const inner = holder && identityPath(types, holder.field.type, holder.field.name, param.type);
    return holder && inner && [...holder.path, ...inner];
  }
  const endings = words.slice(1).map((_, index) => words.slice(index + 1).join(""));
  // `payment_app_id` is a payment app's `id`, even if it also has an `app_id`.
  if (nounKey(words.slice(0, -1).join("_")) === nounKey(param.noun)) endings.reverse();
  const others = param.wireNames.slice(1).map(squash);
  const keys = [...endings, squash(`${singular(param.noun)} ${wire}`), ...(SYNONYMS.get(snake(wire)) ?? []), ...others];
  const named = firstOf(candidates, keys, isValue);
  if (named) return named;
  // "The name of the tag" says which field a parameter called `tag` is.
  const described = /^(?:the |an? )?(?:\w+(?:'s)? )?(name|slug|id|username|login|key|uuid|number|title)\b/i.exec(
    param.description ?? "",
  )?.[1];
  const hinted = described && firstOf(candidates, [described.toLowerCase()], isValue);
  if (hinted && !(described === "name" && candidates.some(({ key }) => key === "username" || key === "login")))
    return hinted;
  if (words.at(-1) === "name") {
    const name =
      titlePath(types, record, param.noun) ??
      candidates.find(({ key, field }) => key.endsWith("name") && isText(field))?.path;
    if (name) return name;
  }
  if (IDS.includes(words.at(-1)?.replace(/\d+$/, "") ?? "")) {
    const id =
      firstOf(candidates, IDS, isValue) ??
      candidates.find(
        ({ key, field }) => key.endsWith("id") && isValue(field) && nounKey(param.noun).includes(key.slice(0, -2)),
      )?.path;
    if (id) return id;
  }
  return identityPath(types, record, param.noun, param.type);
}

export function firstNamePath(types: NamedTypes, record: ValueType | undefined, title: ValuePath = []) {
  const isLastName = squash(title.at(-1) ?? "") === "lastname";
  return isLastName ? firstOf(candidatesIn(types, record), ["firstname"], isText) : undefined;
}

export function titlePath(types: NamedTypes, record: ValueType | undefined, noun: string): ValuePath | undefined {
  const candidates = candidatesIn(types, record);
  const own = nounKey(noun);
  const isAccount = candidates.some(({ key }) => key === "email" || key === "avatarurl");
  // A person's title is their job.
  const isPerson =
    candidates.some(({ key }) => key === "lastname" || key === "firstname") ||
    (/^(user|member|account)$/.test(own) && candidates.some(({ key }) => key === "username"));
  const keys = [
    `${own}displayname`,
    ...TITLES.slice(0, 4),
    `${own}name`,
    `${own}title`,
    "username",
    "login",
    ...TITLES.slice(4),
    own,
    "alias",
    "filename",
    "hostname",
    "slug",
    "key",
    "code",
    `${own}number`,
  ].filter((key) => (key === "title" ? !isPerson : key !== "login" || isAccount));
  // An account always has its login, and often no name.
  const isNameOptional = candidates.some(({ key, field }) => key === "name" && field.nullable);
  return (
    (isNameOptional ? firstOf(candidates, isAccount ? ["login", "username"] : ["display"], isText) : undefined) ??
    firstOf(candidates, keys, isText) ??
    candidates.find(
      ({ key, field }) =>
        /(name|title)$/.test(key) &&
        field.type.kind === "string" &&
        key.length > 4 &&
        own.includes(key.replace(/(name|title)$/, "")),
    )?.path
  );
}
