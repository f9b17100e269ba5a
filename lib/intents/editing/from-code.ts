import { isDeepStrictEqual } from "node:util";
import type { Field, Intent, KeyPath, Operation } from "../intent";
import { entriesOf, readProperties } from "../reading/properties";
import { bodyOf } from "../reading/read-intent";
import { isMap } from "../reading/values";
import { removeValue, setValue, valueAt } from "./edit-text";
import { addEntry, describeField, PROPERTIES, removeEntry, retypeEntry } from "./fields";

/** What a Dart class declares. */
export interface CodeProperties {
  fields: Field[];
  shapes: { name: string; fields: Field[] }[];
  operations: Operation[];
}

type Read = Pick<Intent, "fields" | "shapes" | "operations">;
/** Edits shift list positions, so each step finds its place anew. */
type Select<T> = (read: Read) => T[];

const propertiesOf = (text: string) => readProperties(bodyOf(text)?.[PROPERTIES]);
const named = <T extends { name: string }>(items: T[], name: string) => items.find((item) => item.name === name);

function removeOthers(text: string, select: Select<{ name: string; at?: KeyPath }>, kept: { name: string }[]): string {
  return select(propertiesOf(text))
    .filter(({ name }) => !named(kept, name))
    .toReversed()
    .reduce((edited, { at }) => (at ? removeEntry(edited, at) : edited), text);
}

/** Sets whichever spelling of a detail the entry has. */
function setDetail(text: string, at: KeyPath, spellings: string[], value: unknown): string {
  const entry = valueAt(bodyOf(text), at);
  const key = spellings.find((each) => valueAt(entry, [each]) !== undefined) ?? spellings[0] ?? "";
  if (isMap(entry)) return setValue(text, [...at, key], value);
  return value === undefined ? text : setValue(text, at, { type: entry, [key]: value });
}

function updateField(text: string, at: KeyPath, present: Field, wanted: Field): string {
  const sameOptions = isDeepStrictEqual(present.options, wanted.options);
  const written = valueAt(bodyOf(text), present.typeAt ?? at);
  const isInlineEnum = typeof written === "string" && /^enum\s*[([]/.test(written) && wanted.options;
  const type = isInlineEnum
    ? `enum(${wanted.options?.join(", ")})${wanted.type.endsWith("?") ? "?" : ""}`
    : wanted.type;
  let edited = present.type === wanted.type && sameOptions ? text : retypeEntry(text, at, type);
  if (!sameOptions && !isInlineEnum) edited = setDetail(edited, at, ["values", "enum", "options"], wanted.options);
  if (present.defaultValue === wanted.defaultValue) return edited;
  return setDetail(edited, at, ["default", "default_value", "defaultValue"], wanted.defaultValue);
}

function alignFields(text: string, select: Select<Field>, wanted: Field[], holder?: KeyPath): string {
  const aligned = wanted.reduce((edited, field) => {
    const fields = select(propertiesOf(edited));
    const present = named(fields, field.name);
    if (present?.at) return updateField(edited, present.at, present, field);
    const prose = holder ? undefined : named(entriesOf(bodyOf(edited)?.[PROPERTIES], [PROPERTIES]), field.name);
    if (prose) return typeof prose.value === "string" ? retypeEntry(edited, prose.at, field.type) : edited;
    return addEntry(edited, field.name, describeField(field), fields.at(-1)?.at, holder);
  }, text);
  return removeOthers(aligned, select, wanted);
}

const listed = (fields: Field[]) => fields.map((field) => ({ name: field.name, ...describeField(field) }));

function alignOperation(text: string, wanted: Operation): string {
  const { name, description, parameters, returns } = wanted;
  const { operations } = propertiesOf(text);
  const present = named(operations, name);
  if (!present?.at) {
    const body = { ...(description && { description }), params: listed(parameters), returns: returns ?? "void" };
    return addEntry(text, name, body, operations.at(-1)?.at, [PROPERTIES, "operations"]);
  }
  const { at } = present;
  const entry = valueAt(bodyOf(text), at);
  const isSame = present.returns === returns && present.parameters.length + parameters.length === 0;
  let edited = isMap(entry) || isSame ? text : setValue(text, at, { description: entry });
  if (present.returns !== returns) edited = setValue(edited, [...at, "returns"], returns ?? "void");
  const holder = [...at, valueAt(entry, ["parameters"]) === undefined ? "params" : "parameters"];
  return alignFields(edited, (read) => named(read.operations, name)?.parameters ?? [], parameters, holder);
}

/** Makes the typed properties agree with the code. Descriptions and every other sentence stay as they are. */
export function alignWithCode(text: string, code: CodeProperties): string {
  let edited = alignFields(text, (read) => read.fields, code.fields);
  for (const { name, fields } of code.shapes) {
    const select: Select<Field> = (read) => named(read.shapes, name)?.fields ?? [];
    if (select(propertiesOf(edited)).length > 0) edited = alignFields(edited, select, fields, [PROPERTIES, name]);
    else if (fields.length > 0) edited = addEntry(edited, name, { properties: listed(fields) });
  }
  for (const { name } of propertiesOf(edited).shapes.filter((shape) => !named(code.shapes, shape.name))) {
    const entry = named(entriesOf(bodyOf(edited)?.[PROPERTIES], [PROPERTIES]), name);
    if (entry) edited = removeValue(edited, entry.at);
  }
  edited = code.operations.reduce(alignOperation, edited);
  return removeOthers(edited, (read) => read.operations, code.operations);
}
