import * as z from "zod";
import { SecurityScheme, Slot } from "./operations";
import { ListLayout, Role } from "./pages";
import { Display, Listing, Paging, Visibility } from "./resources";
import { Widget } from "./values";

const Label = z.string().trim().min(1);
const DottedPath = z
  .string()
  .transform((text) => text.split(".").filter(Boolean))
  .describe('Keys joined by dots, such as "data.items"; empty for the value itself');

const FieldOverride = z.strictObject({
  label: Label.optional(),
  hidden: z.boolean().optional(),
  widget: Widget.optional(),
  display: Display.optional(),
  visibility: Visibility.optional(),
  relation: z
    .union([z.string(), z.literal(false)])
    .optional()
    .describe("A resource's id, or false for none"),
});

const ResourceOverride = z.strictObject({
  label: Label.optional(),
  singular: Label.optional(),
  hidden: z.boolean().optional(),
  group: z.string().optional().describe("Its heading in the navigation"),
  layout: ListLayout.optional(),
  columns: z.array(z.string()).min(1).optional(),
  order: z.array(z.string()).optional().describe("The fields that come first on its details and forms"),
  filters: z.array(z.string()).optional(),
  fields: z.record(z.string(), FieldOverride).optional(),
  title: DottedPath.optional(),
  keys: z.array(DottedPath).optional().describe("Where a record holds each parameter of its address, in order"),
  items: DottedPath.optional(),
  record: DottedPath.optional(),
  wrapper: DottedPath.optional(),
  total: Listing.shape.total.nullable(),
  paging: Paging.nullable().optional(),
  search: Slot.nullable().optional(),
  sort: Listing.shape.sort.nullable(),
});
export type ResourceOverride = z.infer<typeof ResourceOverride>;

const OperationOverride = z.strictObject({
  label: Label.optional(),
  hidden: z.boolean().optional(),
  role: Role.exclude(["lookup"]).optional(),
  resource: z.string().optional(),
});

export const Overrides = z
  .strictObject({
    $schema: z.string().optional(),
    resources: z.record(z.string(), ResourceOverride).default({}),
    operations: z.record(z.string(), OperationOverride).default({}).describe('By method and path, as "GET /pets"'),
    order: z.array(z.string()).default([]).describe("The resources that come first in the navigation"),
    security: z.array(SecurityScheme).default([]).describe("Adds a way to sign in, or replaces the one with that id"),
  })
  .meta({ title: "Launchloom overrides" });
export type Overrides = z.infer<typeof Overrides>;
