import * as z from "zod";

export const Scalar = z.union([z.string(), z.number(), z.boolean()]);
export type Scalar = z.infer<typeof Scalar>;

export const Identifier = z.string().regex(/^[A-Za-z][A-Za-z0-9]*$/);

export const ValuePath = z
  .array(z.string())
  .describe('Keys that lead to a value. Empty means the value itself, "0" the first item and "*" every item');
export type ValuePath = z.infer<typeof ValuePath>;

export const Widget = z.enum([
  "text",
  "textarea",
  "password",
  "email",
  "url",
  "tel",
  "color",
  "date",
  "datetime",
  "time",
  "number",
  "checkbox",
  "select",
  "multiselect",
  "tags",
  "file",
  "relation",
  "object",
  "array",
  "map",
  "union",
  "json",
]);
export type Widget = z.infer<typeof Widget>;

export const Relation = z
  .object({
    resource: z.string().describe("The id of the resource whose records are the choices"),
    valuePath: ValuePath.describe("Where in a chosen record the value is; empty for the whole record"),
    pick: z.array(ValuePath).optional().describe("With an empty valuePath, the only parts of the record to send"),
  })
  .meta({ id: "Relation" });
export type Relation = z.infer<typeof Relation>;

const StringType = z.object({
  kind: z.literal("string"),
  format: z.string().optional(),
  minLength: z.number().optional(),
  maxLength: z.number().optional(),
  pattern: z.string().optional().describe("A JavaScript regular expression, with the u flag only if it has \\p{…}"),
});

const NumberType = z.object({
  kind: z.literal("number"),
  integer: z.boolean(),
  unixTime: z.boolean().optional().describe("Counts seconds or milliseconds since 1970"),
  int64: z.boolean().optional().describe("May exceed 2^53, so its digits must be kept as they came"),
  minimum: z.number().optional(),
  maximum: z.number().optional(),
  exclusiveMinimum: z.number().optional(),
  exclusiveMaximum: z.number().optional(),
  multipleOf: z.number().optional(),
});

const EnumType = z.object({
  kind: z.literal("enum"),
  options: z.array(z.object({ value: Scalar, label: z.string() })).min(1),
});

const RefType = z.object({ kind: z.literal("ref"), name: Identifier.describe("A key of the model's types") });

export type ValueType =
  | z.infer<typeof StringType>
  | z.infer<typeof NumberType>
  | z.infer<typeof EnumType>
  | z.infer<typeof RefType>
  | { kind: "boolean" }
  | { kind: "file" }
  | { kind: "unknown" }
  | { kind: "array"; items: ValueType; minItems?: number; maxItems?: number; uniqueItems?: boolean }
  | { kind: "map"; values: ValueType }
  | { kind: "object"; fields: Field[] }
  | { kind: "union"; discriminator?: string; variants: Variant[] };

export interface Variant {
  label: string;
  /** The discriminator's value for this variant. */
  tag?: Scalar;
  type: ValueType;
}

export const ValueType: z.ZodType<ValueType> = z
  .lazy(() =>
    z.discriminatedUnion("kind", [
      StringType,
      NumberType,
      EnumType,
      RefType,
      z.object({ kind: z.literal("boolean") }),
      z.object({ kind: z.literal("file") }),
      z.object({ kind: z.literal("unknown") }),
      z.object({
        kind: z.literal("array"),
        items: ValueType,
        minItems: z.number().optional(),
        maxItems: z.number().optional(),
        uniqueItems: z.boolean().optional(),
      }),
      z.object({ kind: z.literal("map"), values: ValueType }),
      z.object({ kind: z.literal("object"), fields: z.array(Field) }),
      z.object({
        kind: z.literal("union"),
        discriminator: z.string().optional(),
        variants: z.array(z.object({ label: z.string(), tag: Scalar.optional(), type: ValueType })).min(2),
      }),
    ]),
  )
  .meta({ id: "ValueType" });

export interface Field {
  /** As on the wire. */
  name: string;
  label: string;
  type: ValueType;
  widget: Widget;
  required?: boolean;
  nullable?: boolean;
  readOnly?: boolean;
  writeOnly?: boolean;
  deprecated?: boolean;
  description?: string;
  default?: Scalar;
  example?: Scalar;
  relation?: Relation;
}

export const fieldShape = {
  name: z.string().describe("As on the wire"),
  label: z.string(),
  type: ValueType,
  widget: Widget,
  required: z.boolean().optional(),
  nullable: z.boolean().optional(),
  readOnly: z.boolean().optional().describe("Never sent"),
  writeOnly: z.boolean().optional().describe("Never shown"),
  deprecated: z.boolean().optional(),
  description: z.string().optional(),
  default: Scalar.optional(),
  example: Scalar.optional(),
  relation: Relation.optional(),
};

export const Field: z.ZodType<Field> = z.object(fieldShape).meta({ id: "Field" });
