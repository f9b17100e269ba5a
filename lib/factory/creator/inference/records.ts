import { fieldsOf, typeAt } from "../../model/resolve";
import { nounKey } from "../../model/words";
import { dotted, endpointFor, type Context, type Draft } from "../draft";
import { findItems, findRecord } from "./envelopes";
import { firstNamePath, keyPath, titlePath } from "./keys";

/** `/owners/{id}/pets` has no GET, but an owner holds its pets: the owner's own read serves as the list. */
function listFromParent(context: Context, draft: Draft): void {
  const { parent } = draft;
  const read = parent && draft.belowRecord && endpointFor(parent, "read");
  if (!parent || !read || draft.kind !== "collection" || endpointFor(draft, "list")) return;
  if (draft.scope.length !== parent.scope.length + parent.keys.length) return;
  const field = fieldsOf(context.types, parent.records.type).find(({ name }) => nounKey(name) === nounKey(draft.noun));
  if (field?.type.kind !== "array" || fieldsOf(context.types, field.type.items).length === 0) return;
  draft.members.push({ endpoint: read, role: "list", onRecord: false, tail: [] });
  draft.override = { items: [...parent.records.recordPath, field.name], ...draft.override };
}

function inferItems(context: Context, draft: Draft): void {
  const { types, decide } = context;
  const { records, override, noun } = draft;
  const list = endpointFor(draft, "list");
  if (!list) return;
  const result = list.result?.type;
  const found = findItems(types, result, noun, true);
  // Some documents give a list the schema of one of its records.
  const isOneRecord =
    fieldsOf(types, result).some(({ name }) => name === "id") &&
    !found?.path.some((key) => nounKey(key) === nounKey(noun) || key === "data" || key === "items");
  records.itemsPath = override.items ?? (isOneRecord ? [] : (found?.path ?? []));
  const item =
    isOneRecord && !override.items ? result : (typeAt(types, result, [...records.itemsPath, "*"]) ?? found?.type);
  // An item may be a record beside the time at which it joined the list.
  const inner =
    fieldsOf(types, item).filter(({ name }) => !name.endsWith("_at")).length === 1 ||
    records.itemsPath.at(-1) === "edges"
      ? findRecord(types, item, noun)
      : [];
  records.itemRecordPath = inner.length > 0 ? inner : undefined;
  records.itemType = typeAt(types, item, inner);
  decide(
    found || override.items
      ? `${draft.id}: the list's records are at ${dotted(records.itemsPath)} of ${list.path}, where the response has its main array.`
      : `${draft.id}: the document gives ${list.path} no array, so the app takes the first one in the response.`,
  );
}

/** Works out where responses hold the records, and which fields identify them. Parents come before their children. */
export function inferRecords(context: Context, draft: Draft): void {
  const { types, decide, warn } = context;
  listFromParent(context, draft);
  inferItems(context, draft);
  const { records, override, noun, keys } = draft;
  const read = endpointFor(draft, "read");
  const result = read?.result?.type;
  records.recordPath =
    override.record ??
    (read && read === endpointFor(draft, "list") ? [...records.itemsPath, "0"] : findRecord(types, result, noun));
  if (records.recordPath.length > 0)
    decide(
      `${draft.id}: a record is at ${dotted(records.recordPath)} of the response, because the rest is an envelope.`,
    );

  const created = endpointFor(draft, "create")?.result?.type;
  const shapes = [
    typeAt(types, result, records.recordPath),
    records.itemType,
    typeAt(types, created, findRecord(types, created, noun)),
  ];
  const described = shapes.filter((shape) => fieldsOf(types, shape).length > 0);
  records.type = described[0] ?? shapes[0];
  // Rows must link, so a key is sought in the list's items first.
  const holder = fieldsOf(types, records.itemType).length > 0 ? records.itemType : records.type;
  const isPlainValue = records.itemType?.kind === "string" || records.itemType?.kind === "number";
  records.keyPaths = keys.map((param, index) => {
    const isLast = index === keys.length - 1;
    if (override.keys?.[index]) return override.keys[index];
    if (isPlainValue) return isLast ? [] : undefined;
    if (described.length > 0) return keyPath(types, holder, param, isLast);
    return [isLast && /id$|^pk$/i.test(param.wireNames[0] ?? "") ? "id" : (param.wireNames[0] ?? "id")];
  });
  records.titlePath = override.title ?? titlePath(types, holder, draft.kind === "singleton" ? "" : noun);
  records.firstNamePath = firstNamePath(types, holder, records.titlePath);

  for (const [index, { wireNames }] of keys.entries()) {
    const path = records.keyPaths[index];
    if (path)
      decide(`${draft.id}: {${wireNames[0]}} is a record's ${dotted(path)}, the field nearest to it in name and type.`);
    else if (endpointFor(draft, "list"))
      decide(
        `${draft.id}: no field matches {${wireNames[0]}}, so a record is opened by typing it. "keys" in the overrides names one.`,
      );
  }
  if (override.title && holder && !typeAt(types, holder, override.title))
    warn(`overrides: resources.${draft.id}.title names no field of its records.`);
  if (records.titlePath)
    decide(`${draft.id}: a record's title is its ${dotted(records.titlePath)}, the field most like a name.`);
}
