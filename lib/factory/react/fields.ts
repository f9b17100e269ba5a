import type { Code } from "../code/print";
import { literal } from "../code/syntax";
import { resolveType } from "../model/resolve";
import type { Field, Scalar, ValueType, Variant } from "../model/schema";
import { widgetFor } from "../model/widgets";
import {
  commonProps,
  countRules,
  isTag,
  numberRules,
  type Shape,
  shownValues,
  signOf,
  TEXT_TYPES,
  textRules,
} from "../targets/fields";
import type { Options } from "./app";
import { element, expression, type Expression, type Props } from "./jsx";
import type { SourceFile } from "./source-file";

export interface FieldContext {
  file: SourceFile;
  /** The values come from a loaded record, so keys that have no field must be sent back. */
  keepsOthers: boolean;
}

function scalarProp(value: Scalar | undefined): string | Expression | undefined {
  return typeof value === "string" || value === undefined ? value : expression(String(value));
}

function optionsProp(file: SourceFile, options: Options, { name }: Props): Expression | undefined {
  return expression(file.options(typeof name === "string" ? name : "", options));
}

function scalarField(file: SourceFile, type: ValueType, shape: Shape, props: Props): Code {
  const { widget = widgetFor(type) } = shape;
  const shown = shownValues(type, shape);
  const defaultValue = scalarProp(shown.default);
  const typed = { defaultValue, example: scalarProp(shown.example) };
  if (type.kind === "enum")
    return file.element("SelectField", { ...props, defaultValue, options: optionsProp(file, type.options, props) });
  if (type.kind === "boolean") return file.element("BooleanField", { ...props, defaultValue });
  if (type.kind === "number") return file.element("NumberField", { ...props, ...numberRules(type), ...typed });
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
  const counted = { ...props, ...countRules(type) };
  if (items.kind === "file") return file.element("FileField", { ...props, multiple: true });
  if (items.kind === "enum")
    return file.element("MultiSelectField", { ...counted, options: optionsProp(file, items.options, props) });
  if (isTag(items)) {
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
  const shape = resolveType(file.app.types, variant.type);
  const tag = union.discriminator === undefined ? undefined : variant.tag;
  const sign = signOf(file.app.types, variant, union);
  const when = typeof sign === "string" ? sign : expression(literal(sign));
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
