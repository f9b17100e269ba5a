import type { Field, Intent, KeyPath, Operation, Property } from "../intent";
import { dartTypeOf, evidentTypeOf, optionsOf } from "./dart-types";
import { isMap, isScalar, textOf, type YamlMap } from "./values";

type Properties = Pick<Intent, "fields" | "shapes" | "operations" | "prose" | "settings">;

interface Entry {
  name: string;
  value: unknown;
  at: KeyPath;
}

/** Keys that describe a field. With any other, such as `params`, `type` names a part of a layout instead. */
const FIELD_KEY =
  /^(name|type|description|meaning|purpose|required|optional|nullable|default(_?value)?|values|enum|options|examples?|validations?|constraints?|format|min|max|unit|final|readonly|immutable|deprecated)$/i;
/** Properties that only group the intent's own fields. */
const FIELD_GROUP = /^(fields|properties|props|params|parameters|attributes|inputs?)$/;
const OPERATION_GROUP = /(^|_)(operations|methods|functions|endpoints)$/;

/** The named things in a map, in a list of `{name, …}` or in a list of one-key maps. */
export function entriesOf(value: unknown, at: KeyPath): Entry[] {
  if (isMap(value)) return Object.entries(value).map(([name, inner]) => ({ name, value: inner, at: [...at, name] }));
  if (!Array.isArray(value)) return [];
  return value.flatMap((item: unknown, index) => {
    if (!isMap(item)) return [];
    const name = textOf(item.name);
    return name && Object.keys(item).length > 1
      ? [{ name, value: item, at: [...at, index] }]
      : entriesOf(item, [...at, index]);
  });
}

export const describesField = (value: unknown): value is YamlMap & { type: string } =>
  isMap(value) && typeof value.type === "string" && Object.keys(value).every((key) => FIELD_KEY.test(key));

function propertyOf({ name, value, at }: Entry): Property | undefined {
  if (typeof value === "string") {
    const type = evidentTypeOf(value);
    return type && type !== "void" ? { name, type, options: optionsOf(value), at, typeAt: at } : undefined;
  }
  if (!describesField(value)) return undefined;
  const type = value.type === "enum" ? "String" : dartTypeOf(value.type);
  if (!type || type === "void") return undefined;
  const mayBeAbsent = value.required === false || value.optional === true || value.nullable === true;
  const listed = value.values ?? value.enum ?? value.options;
  const defaultValue = [value.default, value.default_value, value.defaultValue].find(isScalar);
  return {
    name,
    type: mayBeAbsent && defaultValue === undefined && !/\?$|^dynamic$/.test(type) ? `${type}?` : type,
    description: textOf(value.description ?? value.meaning ?? value.purpose),
    options: Array.isArray(listed) ? listed.filter(isScalar).map(String) : optionsOf(value.type),
    defaultValue,
    at,
    typeAt: [...at, "type"],
  };
}

/** A parameter is one whether or not it has a type. */
function parameterOf(entry: Entry): Field {
  const { name, value } = entry;
  const type = dartTypeOf(textOf(isMap(value) ? value.type : value) ?? "");
  const description = textOf(isMap(value) ? value.description : type ? undefined : value);
  return propertyOf(entry) ?? { name, type: type ?? "Object?", description, at: entry.at };
}

function operationOf({ name, value, at }: Entry): Operation {
  const body = isMap(value) ? value : { description: value };
  const returned = isMap(body.returns) ? (textOf(body.returns.type) ?? "Map<String, Object?>") : textOf(body.returns);
  const returns = returned === undefined ? undefined : (dartTypeOf(returned) ?? "Object?");
  return {
    name,
    description: textOf(body.description ?? body.meaning),
    parameters: entriesOf(body.params ?? body.parameters, [...at, body.params ? "params" : "parameters"]).map(
      parameterOf,
    ),
    returns: returns === "void" ? undefined : returns,
    at,
    internal: body.internal === true || name.startsWith("_"),
  };
}

const describesOperation = ({ value }: Entry) =>
  isMap(value) &&
  ("returns" in value || (!("type" in value) && ("parameters" in value || Array.isArray(value.params))));

/** The typed fields of a group, if they are most of it. */
function fieldsIn(entries: Entry[]): Property[] {
  const fields = entries.flatMap((entry) => propertyOf(entry) ?? []);
  return fields.length * 2 > entries.length ? fields : [];
}

export function readProperties(properties: unknown): Properties {
  const read: Properties = { fields: [], shapes: [], operations: [], prose: [], settings: {} };
  for (const entry of entriesOf(properties, ["semantic_properties"])) {
    const { name, value, at } = entry;
    const field = propertyOf(entry);
    if (field) {
      read.fields.push(field);
      continue;
    }
    const inner = entriesOf(value, at);
    const isGroup = inner.length > 0 && !describesField(value);

    if (typeof value === "string") read.prose.push({ name, text: value.trim() });
    else if (describesOperation(entry)) read.operations.push(operationOf(entry));
    else if (isGroup && (OPERATION_GROUP.test(name) || inner.some(describesOperation))) {
      read.operations.push(...inner.map(operationOf));
    } else if (isGroup && FIELD_GROUP.test(name) && fieldsIn(inner).length > 0) read.fields.push(...fieldsIn(inner));
    else {
      const group = inner.find((each) => FIELD_GROUP.test(each.name) && each.name !== "params");
      const isLayout = name === "components" || (isMap(value) && "type" in value && !group);
      const fields = isLayout ? [] : fieldsIn(group ? entriesOf(group.value, group.at) : inner);
      if (fields.length > 0) read.shapes.push({ name, fields });
      else read.settings = { ...read.settings, [name]: value };
    }
  }
  return read;
}
