import * as z from "zod";
import { Call, Slot } from "./operations";
import { fieldShape, Identifier, Relation, Scalar, ValuePath, ValueType } from "./values";

export const Visibility = z.enum(["mustShow", "shouldShow", "niceToShow"]);
export type Visibility = z.infer<typeof Visibility>;

export const Input = z
  .object({
    ...fieldShape,
    in: z
      .enum(["path", "query", "header", "body", "payload"])
      .describe("body: a key of the body, under its wrapper. payload: the whole body, under its wrapper"),
    visibility: Visibility.describe("niceToShow inputs start folded away; required ones are always mustShow"),
    prefix: z.string().optional().describe('Text put before the typed value, such as "eq."'),
    initial: ValuePath.optional().describe("On an edit page, where the loaded record holds the present value"),
  })
  .meta({ id: "Input" });
export type Input = z.infer<typeof Input>;

export const Display = z.enum([
  "text",
  "longText",
  "code",
  "number",
  "money",
  "bytes",
  "boolean",
  "date",
  "datetime",
  "badge",
  "tags",
  "url",
  "email",
  "image",
  "color",
  "count",
  "nested",
]);
export type Display = z.infer<typeof Display>;

export const Column = z
  .object({
    name: z.string().describe("The record's field; empty when records are plain values"),
    path: ValuePath.describe("What to show: the field, or the title of the object in it"),
    label: z.string(),
    display: Display,
    visibility: Visibility,
    options: z.array(z.object({ value: Scalar, label: z.string() })).optional(),
    link: z
      .object({ resource: z.string(), params: z.record(Identifier, ValuePath) })
      .optional()
      .describe("Opens that resource's detail page. Route parameters not given here come from the present route"),
    relation: Relation.optional().describe("The value is a bare key, whose title that resource's list can give"),
  })
  .meta({ id: "Column" });
export type Column = z.infer<typeof Column>;

const size = { size: Slot.optional(), pageSize: z.number().int().positive() };

export const Paging = z.discriminatedUnion("style", [
  z.object({ style: z.literal("page"), page: Slot, firstPage: z.number().int(), ...size }),
  z.object({ style: z.literal("offset"), offset: Slot, ...size }),
  z.object({
    style: z.literal("cursor"),
    cursor: Slot,
    next: z.object({
      from: z.enum(["body", "bodyUrl", "lastItem", "header", "linkHeader"]),
      path: ValuePath.describe("In the body or the last item; for a header, its name. A URL holds it in its query"),
    }),
    hasMorePath: ValuePath.optional(),
    ...size,
  }),
]);
export type Paging = z.infer<typeof Paging>;

export const SortOption = z.object({
  label: z.string(),
  column: z.string().optional().describe("The name of the column that it sorts"),
  descending: z.boolean(),
  value: Scalar.describe("Sent in `by`"),
  direction: Scalar.optional().describe("Sent in `direction`"),
});
export type SortOption = z.infer<typeof SortOption>;

export const Listing = z.object({
  call: Call,
  itemsPath: ValuePath.describe("Where the response holds the records"),
  itemType: ValueType,
  recordPath: ValuePath.optional().describe("Where each item holds its record, when it is wrapped"),
  paging: Paging.optional().describe("Absent: the whole list comes at once"),
  total: z
    .object({ from: z.enum(["body", "header", "contentRange"]), path: ValuePath })
    .optional()
    .describe("For a header, path holds its name. A response may lack it"),
  search: Slot.optional(),
  sort: z.object({ by: Slot, direction: Slot.optional(), options: z.array(SortOption).min(1) }).optional(),
  filters: z.array(Input).describe("The list waits until those that are required have values"),
});
export type Listing = z.infer<typeof Listing>;

export const PageId = z.string().regex(/^[a-z][a-z0-9]*(-[a-z0-9]+)*$/);

export const Resource = z.object({
  id: PageId,
  kind: z.enum(["collection", "singleton", "group"]).describe("A group has only actions"),
  label: z.string().describe("Plural for a collection"),
  singular: z.string(),
  description: z.string().optional(),
  parent: z.string().optional(),
  scope: z.array(Identifier).describe("The route parameters that all its pages take from above"),
  keys: z
    .array(z.object({ param: Identifier, path: ValuePath }))
    .describe("The route parameters that name one record, and where a record holds each"),
  titlePath: ValuePath.optional(),
  firstNamePath: ValuePath.optional().describe("Goes before a title that is a person's last name"),
  listing: Listing.optional(),
  pages: z.object({
    home: PageId.describe("Where to go after a delete, and what a breadcrumb opens; takes only `scope`"),
    list: PageId.optional(),
    detail: PageId.optional(),
    create: PageId.optional(),
    edit: PageId.optional(),
  }),
});
export type Resource = z.infer<typeof Resource>;
