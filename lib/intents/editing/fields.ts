import { AppError } from "@/lib/platform/errors";
import type { Field, KeyPath } from "../intent";
import { camelCase, snakeCase } from "../names";
import { dartTypeOf, evidentTypeOf } from "../reading/dart-types";
import { describesField, entriesOf, readProperties } from "../reading/properties";
import { bodyOf } from "../reading/read-intent";
import { isMap } from "../reading/values";
import { appendValue, removeValue, renameKey, setValue, valueAt } from "./edit-text";

export const PROPERTIES = "semantic_properties";

const refusal = (message: string, ...suggestions: string[]) =>
  new AppError("VALIDATION_ERROR", message, { suggestions });

/** Whatever can be called a field: the intent's own, its other properties, and last those of its inner types. */
export function namedProperties(text: string): { name: string; at: KeyPath }[] {
  const properties = bodyOf(text)?.[PROPERTIES];
  const { fields, shapes } = readProperties(properties);
  const inner = shapes.flatMap((shape) =>
    shape.fields.flatMap(({ name, at = [] }) => [name, `${shape.name}.${name}`].map((each) => ({ name: each, at }))),
  );
  return [...fields, ...entriesOf(properties, [PROPERTIES]), ...inner];
}

/** `user_name`, `userName` and "user name" are the same field. */
export function findField(text: string, name: string) {
  const known = namedProperties(text);
  return known.find((field) => field.name === name) ?? known.find((field) => snakeCase(field.name) === snakeCase(name));
}

export function fieldPath(text: string, name: string): KeyPath {
  const found = findField(text, name);
  if (found) return found.at;
  const names = [...new Set(namedProperties(text).map((field) => field.name))].slice(0, 40);
  throw refusal(
    `The intent has no field "${name}".`,
    names.length > 0 ? `It has ${names.join(", ")}.` : "Add it first.",
  );
}

function wellFormed(type: string): string {
  const dartType = dartTypeOf(type);
  if (dartType && dartType !== "void") return /^enum\b/.test(type) ? type : dartType;
  throw refusal(`"${type}" is not a Dart type.`, "Write it like String, int?, DateTime or List<User>.");
}

/** A name given in words is spelled as the intent's other fields are. */
function spelled(text: string, name: string): string {
  if (/^[A-Za-z_$][\w$]*$/.test(name)) return name;
  const isSnakeCase = namedProperties(text).some((field) => /^[a-z\d]+_/.test(field.name));
  const identifier = isSnakeCase ? snakeCase(name) : camelCase(name);
  if (identifier) return identifier;
  throw refusal(`"${name}" cannot be the name of a field.`, "Use letters and digits, such as emailAddress.");
}

/** The map or list that holds a named entry. In a list of one-key maps, that is the list. */
export function holderOf(body: unknown, at: KeyPath): KeyPath {
  const holder = at.slice(0, -1);
  const isWrapped = typeof holder.at(-1) === "number" && Object.keys(valueAt(body, holder) ?? {}).length === 1;
  return isWrapped ? holder.slice(0, -1) : holder;
}

export function describeField({ type, description, options, defaultValue }: Field) {
  return {
    type,
    ...(description && { description }),
    ...(options && { values: options }),
    ...(defaultValue !== undefined && { default: defaultValue }),
  };
}

/** Adds an entry to the collection that holds `sibling`, or else to `fallback`, in the form that the others have. */
export function addEntry(
  text: string,
  name: string,
  body: object,
  sibling?: KeyPath,
  fallback: KeyPath = [PROPERTIES],
) {
  const intent = bodyOf(text);
  const holder = sibling ? holderOf(intent, sibling) : fallback;
  const present = valueAt(intent, holder);
  const type = "type" in body && Object.keys(body).length === 1 ? String(body.type) : "";
  const isShort = sibling && typeof valueAt(intent, sibling) === "string" && evidentTypeOf(type);
  const value = isShort ? type : body;
  if (typeof present !== "string" && !Array.isArray(present)) return setValue(text, [...holder, name], value);
  const isWrapped = sibling && holder.length < sibling.length - 1;
  return appendValue(text, holder, isWrapped ? { [name]: value } : { name, ...body });
}

export function addField(text: string, field: Field): string {
  const name = spelled(text, field.name);
  const properties = bodyOf(text)?.[PROPERTIES];
  const { fields } = readProperties(properties);
  const taken = [...fields, ...entriesOf(properties, [])].find((each) => snakeCase(each.name) === snakeCase(name));
  if (taken) throw refusal(`The intent already has "${taken.name}".`, "Retype or rename it, or choose another name.");
  return addEntry(text, name, describeField({ ...field, type: wellFormed(field.type) }), fields.at(-1)?.at);
}

export function removeEntry(text: string, at: KeyPath): string {
  return removeValue(text, at.slice(0, holderOf(bodyOf(text), at).length + 1));
}

export function renameField(text: string, name: string, newName: string): string {
  const at = fieldPath(text, name);
  const spelling = spelled(text, newName);
  const rival = findField(text, spelling);
  if (rival && rival.at.join() !== at.join() && rival.at.length === at.length) {
    throw refusal(`The intent already has "${rival.name}".`, "Choose another name, or remove that field first.");
  }
  return typeof at.at(-1) === "number" ? setValue(text, [...at, "name"], spelling) : renameKey(text, at, spelling);
}

export function retypeEntry(text: string, at: KeyPath, newType: string): string {
  const type = wellFormed(newType);
  const value = valueAt(bodyOf(text), at);
  if (typeof value === "string" && !dartTypeOf(value)) return setValue(text, at, { type, description: value });
  if (!isMap(value)) return setValue(text, at, evidentTypeOf(type) ? type : { type });
  if (!describesField({ ...value, type })) {
    throw refusal(
      `${at.join(".")} is a group of settings, not a field with a type.`,
      "Name a field inside it instead.",
    );
  }
  // These make a type nullable too, and must not contradict it.
  const isNullable = type.endsWith("?");
  const flags = Object.entries({ required: !isNullable, optional: isNullable, nullable: isNullable });
  return flags
    .filter(([flag]) => typeof value[flag] === "boolean")
    .reduce((edited, [flag, state]) => setValue(edited, [...at, flag], state), setValue(text, [...at, "type"], type));
}
