import type { Code } from "../code/print";
import { resolveType } from "../model/resolve";
import type { Field, ValueType, Variant } from "../model/schema";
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
  type UnionType,
} from "../targets/fields";
import type { Project } from "./app";
import { Module, optionPairs } from "./module";
import { define, type Keywords, keywordsOf, list, python, scalar, text } from "./syntax";

export interface FieldContext {
  module: Module;
  /** The values come from a loaded record, so keys that have no field must be sent back. */
  keepsOthers: boolean;
}

/** The arguments that every kind of field takes. An item or a variant's value has none. */
export interface Head {
  name: string;
  args: Code[];
  keywords: Keywords;
}

const BARE: Head = { name: "", args: [], keywords: {} };

export function headOf(field: Field): Head {
  const { name, label, required, nullable, hint } = commonProps(field);
  return { name, args: [text(name), text(label)], keywords: { required, nullable, hint: hint && text(hint) } };
}

type Build = (kind: Parameters<Module["call"]>[0], own?: Keywords) => Code;

function scalarField({ module }: FieldContext, type: ValueType, shape: Shape, name: string, build: Build): Code {
  const { widget = widgetFor(type) } = shape;
  const shown = shownValues(type, shape);
  const initial = { default: scalar(shown.default) };
  const typed = { ...initial, example: scalar(shown.example) };
  if (type.kind === "enum") return build("Select", { ...initial, options: module.options(name, type.options) });
  if (type.kind === "boolean") return build("Boolean", initial);
  if (type.kind === "number") return build("Number", { ...keywordsOf(numberRules(type)), ...typed });
  const rules = textRules(type);
  if (widget === "date" || widget === "datetime" || widget === "time") {
    const own = { type: widget !== "date" && widget, pattern: widget === "time" && rules.pattern };
    return build("Date", { ...keywordsOf(own), ...initial });
  }
  const own = { type: TEXT_TYPES.has(widget) && widget, multiline: widget === "textarea", ...rules };
  return build("Text", { ...keywordsOf(own), ...typed });
}

export function keepOthers(module: Module, fields: Field[]): Code {
  const readOnly = fields.filter((field) => field.readOnly).map((field) => text(field.name));
  return module.call("KeepOthers", [], { but: readOnly.length > 0 && list(readOnly) });
}

/** The fields of an object. `skipped` is a discriminator, which the variant picker fills in. */
function objectFields(context: FieldContext, fields: Field[], skipped?: string): Code {
  const inputs = fields
    .filter((field) => !field.readOnly && field.name !== skipped)
    .map((field) => fieldFor(context, field, headOf(field)));
  if (context.keepsOthers) inputs.push(keepOthers(context.module, fields));
  return list(inputs, inputs.length > 1);
}

const shared = (module: Module, typeName: string, skipped?: string) =>
  module.member("forms", module.project.shareType(typeName, skipped));

function variantCode(context: FieldContext, variant: Variant, union: UnionType): Code {
  const { module } = context;
  const { type, label } = variant;
  const tag = union.discriminator === undefined ? undefined : variant.tag;
  const skipped = tag === undefined ? undefined : union.discriminator;
  const sign = signOf(module.project.types, variant, union);
  const isTaggedObject = skipped !== undefined && resolveType(module.project.types, type).kind === "object";
  return module.call("Variant", [text(label)], {
    tag: scalar(tag),
    when: tag === undefined && sign.length > 0 && (typeof sign === "string" ? text(sign) : list(sign.map(text))),
    fields:
      type.kind === "object"
        ? objectFields(context, type.fields, skipped)
        : type.kind === "ref" && isTaggedObject
          ? shared(module, type.name, skipped)
          : list([fieldFor(context, { type }, BARE)]),
  });
}

/** What a value of this type is made of: its fields, its variants, or the field for each of its items. */
function contentsOf(context: FieldContext, type: ValueType, skipped?: string): Code {
  if (type.kind === "array") return fieldFor(context, { type: type.items }, BARE);
  if (type.kind === "map") return fieldFor(context, { type: type.values }, BARE);
  if (type.kind !== "union") return objectFields(context, type.kind === "object" ? type.fields : [], skipped);
  return list(type.variants.map((variant) => variantCode(context, variant, type)));
}

/** The field for a value. A named type has a function of its own in forms.py, which is how recursion ends. */
export function fieldFor(context: FieldContext, shape: Shape, { name, args, keywords }: Head): Code {
  const { module } = context;
  const type = resolveType(module.project.types, shape.type);
  const build: Build = (kind, own) => module.call(kind, args, { ...keywords, ...own });
  const contents = () => (shape.type.kind === "ref" ? shared(module, shape.type.name) : contentsOf(context, type));
  if (shape.widget === "json" || type.kind === "unknown" || type.kind === "ref") return build("Json");
  switch (type.kind) {
    case "file":
      return build("Upload");
    case "map":
      return build("Map", { item: contents() });
    case "union":
      return build("Union", { discriminator: scalar(type.discriminator), variants: contents() });
    case "object":
      return build("Group", { fields: contents() });
    case "array": {
      const { items } = type;
      const counts = keywordsOf(countRules(type));
      if (items.kind === "file") return build("Upload", { multiple: true });
      if (items.kind === "enum")
        return build("MultiSelect", { ...counts, options: module.options(name, items.options) });
      if (!isTag(items)) return build("List", { ...counts, item: contents() });
      return build("Tags", { ...counts, numeric: items.kind === "number", ...keywordsOf(textRules(items)) });
    }
    default:
      return scalarField(context, type, shape, name, build);
  }
}

/** forms.py. Call it once the pages have asked for their types. */
export function emitForms(project: Project): string {
  const module = new Module(project, "forms");
  const functions: string[] = [];
  // Writing one function can ask for others, which this loop then reaches too.
  for (const { name, typeName, skipped } of project.sharedTypes.values()) {
    const type = project.types[typeName] ?? { kind: "unknown" };
    module.subject = typeName;
    const contents = contentsOf({ module, keepsOthers: project.returnedTypes.has(typeName) }, type, skipped);
    const one = module.use(type.kind === "union" ? "Variant" : "Field");
    const returns = type.kind === "array" || type.kind === "map" ? one : `list[${one}]`;
    functions.push(python(define(name, [], returns, [["return ", contents]])));
  }
  const head = ['"""The fields of the objects that the API names, which several forms may share."""', module.imports()];
  return `${[head.filter(Boolean).join("\n\n"), ...functions].join("\n\n\n")}\n`;
}

/** options.py. Call it last. */
export function emitOptions({ sharedOptions }: Project): string {
  const constants = [...sharedOptions].map(([name, options]) => python([`${name} = `, optionPairs(options)]));
  return `${['"""Long lists of choices, as values and their labels. Templates see them too."""', ...constants].join("\n\n")}\n`;
}
