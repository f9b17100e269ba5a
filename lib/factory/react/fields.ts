import type { Code } from "../code/print";
import { literal } from "../code/syntax";
import { resolveType } from "../model/resolve";
import type { Field, Scalar, ValueType, Variant, Widget } from "../model/schema";
import { widgetFor } from "../model/widgets";
import type { Options } from "./app";
import { element, expression, type Expression, type Props } from "./jsx";
import type { SourceFile } from "./source-file";
import { restates, summarize } from "./words";

const HINT_LENGTH = 140;
const EXAMPLE_LENGTH = 40;
const TELLING_KEYS = 3;
const CHECKED_FORMATS = new Map([
  ["email", "email"],
  ["uri", "uri"],
  ["url", "uri"],
  ["uuid", "uuid"],
  ["ipv4", "ipv4"],
]);
const TEXT_TYPES = new Set<Widget>(["password", "email", "url", "tel", "color"]);

/** What an input needs to know of its field. A list's item or a map's value has only a type. */
export type Shape = Pick<Field, "type"> & Partial<Pick<Field, "widget" | "default" | "example">>;

export interface FieldContext {
  file: SourceFile;
  /** The values come from a loaded record, so keys that have no field must be sent back. */
  keepsOthers: boolean;
}

function scalarProp(value: Scalar | undefined): string | Expression | undefined {
  return typeof value === "string" || value === undefined ? value : expression(String(value));
}

export function commonProps({ name, label, description, required, nullable, deprecated }: Field): Props {
  const hint = summarize(description, HINT_LENGTH);
  const hints = [
    deprecated && !/deprecated/i.test(hint ?? "") && "Deprecated.",
    hint && !restates(hint, label) && hint,
  ];
  return {
    name,
    label: label || name || "Value",
    required,
    nullable,
    hint: hints.filter(Boolean).join(" ") || undefined,
  };
}

function textRules(type: ValueType): Props {
  if (type.kind !== "string") return {};
  const { minLength = 0, maxLength, pattern, format = "" } = type;
  return { minLength: minLength > 1 ? minLength : undefined, maxLength, pattern, format: CHECKED_FORMATS.get(format) };
}

/** Bounds that only restate the range of a machine integer would read as noise. */
function bound(value: number | undefined): number | undefined {
  return value !== undefined && Math.abs(value) < Number.MAX_SAFE_INTEGER ? value : undefined;
}

function optionsProp(file: SourceFile, options: Options, { name }: Props): Expression | undefined {
  return expression(file.options(typeof name === "string" ? name : "", options));
}

function scalarField(file: SourceFile, type: ValueType, shape: Shape, props: Props): Code {
  const { widget = widgetFor(type), example } = shape;
  const suits = (value: unknown) =>
    type.kind === "enum" ? type.options.some((option) => option.value === value) : typeof value === type.kind;
  const defaultValue = suits(shape.default) && shape.default !== "" ? scalarProp(shape.default) : undefined;
  const isTelling =
    suits(example) && example !== "" && example !== "string" && String(example).length <= EXAMPLE_LENGTH;
  const typed = { defaultValue, example: isTelling && widget !== "password" ? scalarProp(example) : undefined };
  if (type.kind === "enum")
    return file.element("SelectField", { ...props, defaultValue, options: optionsProp(file, type.options, props) });
  if (type.kind === "boolean") return file.element("BooleanField", { ...props, defaultValue });
  if (type.kind === "number") {
    const range = {
      min: bound(type.minimum),
      max: bound(type.maximum),
      above: bound(type.exclusiveMinimum),
      below: bound(type.exclusiveMaximum),
    };
    return file.element("NumberField", { ...props, integer: type.integer, ...range, step: type.multipleOf, ...typed });
  }
  const rules = textRules(type);
  if (widget === "date" || widget === "datetime" || widget === "time") {
    return file.element("DateField", {
      ...props,
      type: widget === "date" ? undefined : widget,
      pattern: widget === "time" && rules.pattern,
      defaultValue,
    });
  }
  return file.element("TextField", {
    ...props,
    type: TEXT_TYPES.has(widget) && widget,
    multiline: widget === "textarea",
    ...rules,
    ...typed,
  });
}

function listField(context: FieldContext, type: Extract<ValueType, { kind: "array" }>, props: Props): Code {
  const { file } = context;
  const { items } = type;
  const counted = { ...props, minItems: type.minItems || undefined, maxItems: bound(type.maxItems) };
  if (items.kind === "file") return file.element("FileField", { ...props, multiple: true });
  if (items.kind === "enum")
    return file.element("MultiSelectField", { ...counted, options: optionsProp(file, items.options, props) });
  if (items.kind === "number" || (items.kind === "string" && !items.format?.startsWith("date"))) {
    return file.element("TagsField", { ...counted, numeric: items.kind === "number", ...textRules(items) });
  }
  return file.element("ListField", counted, [fieldFor(context, { type: items }, {})]);
}

/** The inputs of an object's fields. `skipped` is a discriminator, which the variant picker fills in. */
export function objectFields(context: FieldContext, fields: Field[], skipped?: string): Code[] {
  const inputs = fields
    .filter((field) => !field.readOnly && field.name !== skipped)
    .map((field) => fieldFor(context, field, commonProps(field)));
  return context.keepsOthers ? [...inputs, keepOthers(context.file, fields)] : inputs;
}

export function keepOthers(file: SourceFile, fields: Field[]): Code {
  const readOnly = fields.filter((field) => field.readOnly).map((field) => field.name);
  return file.element("KeepOthers", { except: readOnly.length > 0 ? expression(literal(readOnly)) : undefined });
}

function variantElement(context: FieldContext, variant: Variant, union: Extract<ValueType, { kind: "union" }>): Code {
  const { file } = context;
  const shapeOf = ({ type }: Variant) => resolveType(file.app.types, type);
  const keysOf = (type: ValueType) => (type.kind === "object" ? type.fields.map((field) => field.name) : []);
  const shape = shapeOf(variant);
  const tag = union.discriminator === undefined ? undefined : variant.tag;
  const othersKeys = new Set(union.variants.flatMap((other) => (other === variant ? [] : keysOf(shapeOf(other)))));
  const ownKeys = keysOf(shape)
    .filter((key) => !othersKeys.has(key))
    .slice(0, TELLING_KEYS);
  const kind = shape.kind === "enum" ? typeof shape.options[0]?.value : shape.kind;
  const when = ["string", "number", "boolean", "array"].includes(kind) ? kind : expression(literal(ownKeys));
  const skipped = tag === undefined ? undefined : union.discriminator;
  const children =
    variant.type.kind === "object"
      ? objectFields(context, variant.type.fields, skipped)
      : variant.type.kind === "ref" && shape.kind === "object" && skipped !== undefined
        ? [element(sharedComponent(file, variant.type.name, "Variant", skipped))]
        : [fieldFor(context, { type: variant.type }, {})];
  return file.element(
    "Variant",
    { label: variant.label, tag: scalarProp(tag), when: tag === undefined && when },
    children,
  );
}

function unionField(context: FieldContext, type: Extract<ValueType, { kind: "union" }>, props: Props): Code {
  const variants = type.variants.map((variant) => variantElement(context, variant, type));
  return context.file.element("UnionField", { ...props, discriminator: type.discriminator }, variants);
}

function sharedComponent(file: SourceFile, typeName: string, suffix: string, skipped?: string): string {
  const { component, module } = file.app.shareFields(typeName, suffix, skipped);
  return file.import(component, module);
}

/** The input for a value. A named type has a component of its own, which is how recursion ends. */
export function fieldFor(context: FieldContext, shape: Shape, props: Props): Code {
  const { file } = context;
  const type = resolveType(file.app.types, shape.type);
  const typeName = shape.type.kind === "ref" ? shape.type.name : undefined;
  if (shape.widget === "json" || type.kind === "unknown" || type.kind === "ref")
    return file.element("JsonField", props);
  const isHolder = type.kind === "union" || type.kind === "array" || type.kind === "map";
  if (typeName && isHolder) return element(sharedComponent(file, typeName, "Field"), props);
  switch (type.kind) {
    case "file":
      return file.element("FileField", props);
    case "array":
      return listField(context, type, props);
    case "map":
      return file.element("MapField", props, [fieldFor(context, { type: type.values }, {})]);
    case "union":
      return unionField(context, type, props);
    case "object": {
      const children = typeName
        ? [element(sharedComponent(file, typeName, "Fields"))]
        : objectFields(context, type.fields);
      return file.element("GroupField", props, children);
    }
    default:
      return scalarField(file, type, shape, props);
  }
}
