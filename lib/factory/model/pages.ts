import * as z from "zod";
import { Call, Method } from "./operations";
import { Column, Input, PageId } from "./resources";
import { Identifier, ValuePath, ValueType } from "./values";

export const Role = z.enum(["list", "read", "create", "update", "delete", "action", "lookup"]);
export type Role = z.infer<typeof Role>;

export const ListLayout = z.enum(["table", "grid", "cards", "list"]);
export type ListLayout = z.infer<typeof ListLayout>;

export const Layout = z.enum([...ListLayout.options, "detail", "form", "stack"]);
export type Layout = z.infer<typeof Layout>;

export const Responsive = z
  .object({
    preferredLayouts: z.array(Layout).min(1),
    fallbackLayouts: z
      .array(
        z.object({
          layout: Layout,
          below: z.string().describe("The name of a breakpoint or a behaviour threshold"),
          width: z.number(),
        }),
      )
      .describe("Widest first"),
    minWidth: z.number().describe("The least width in pixels at which the page's own layout is used"),
  })
  .meta({ id: "Responsive" });
export type Responsive = z.infer<typeof Responsive>;

export const RecordSource = z
  .object({
    call: Call,
    recordPath: ValuePath.describe("Where the response holds the record"),
    recordType: ValueType,
    findInList: z.boolean().optional().describe("recordPath holds a list: take the item whose keys match the route"),
  })
  .meta({ id: "RecordSource" });
export type RecordSource = z.infer<typeof RecordSource>;

export const Form = z
  .object({
    call: Call,
    inputs: z.array(Input),
    submitLabel: z.string(),
    resultPath: ValuePath.describe("Where the response holds the record or the result"),
  })
  .meta({ id: "Form" });
export type Form = z.infer<typeof Form>;

const page = {
  pageId: PageId,
  title: z.string(),
  description: z.string().optional(),
  route: z.string().startsWith("/").describe("Below the base route, with :name for a parameter"),
  resource: z.string(),
  parent: PageId.optional().describe("The page above it, whose route parameters are among its own"),
  layout: Layout,
  responsive: Responsive,
  operations: z.array(z.object({ method: Method, path: z.string(), role: Role, operation: Identifier })),
};

const links = {
  actions: z.array(PageId).describe("Pages for its menu, whose route parameters this page has"),
  related: z.array(PageId).describe("Pages of the resources below it, whose route parameters this page has"),
};

export const ListPage = z.object({
  ...page,
  ...links,
  type: z.literal("list"),
  layout: ListLayout,
  columns: z.array(Column).describe("Empty when the document does not describe the records"),
  rowPage: PageId.optional().describe("What a row opens, with the resource's keys"),
  remove: Call.optional().describe("Deletes a row, with the resource's keys as route parameters"),
});
export type ListPage = z.infer<typeof ListPage>;

export const DetailPage = z.object({
  ...page,
  ...links,
  type: z.literal("detail"),
  source: RecordSource.optional().describe("Absent when the API cannot read the record"),
  fields: z.array(Column).describe("Empty when the document does not describe the record"),
  remove: Call.optional(),
});
export type DetailPage = z.infer<typeof DetailPage>;

export const CreatePage = z.object({ ...page, type: z.literal("create"), form: Form });
export type CreatePage = z.infer<typeof CreatePage>;

export const EditPage = z.object({
  ...page,
  type: z.literal("edit"),
  source: RecordSource.optional(),
  form: Form,
  sends: z.enum(["changes", "everything"]).describe("changes: the changed and the required inputs only"),
  keep: z
    .array(z.object({ name: z.string(), initial: ValuePath }))
    .describe("Body keys with no input, sent back as loaded whenever everything is sent"),
  replace: Call.optional().describe("A second way to save, which sends everything from the same inputs"),
});
export type EditPage = z.infer<typeof EditPage>;

export const ActionPage = z.object({
  ...page,
  type: z.literal("action"),
  form: Form,
  effect: z.enum(["read", "write", "destroy"]).describe("read may run unasked; destroy asks first"),
});
export type ActionPage = z.infer<typeof ActionPage>;

export const FinderPage = z
  .object({
    ...page,
    ...links,
    type: z.literal("finder"),
    inputs: z.array(Input).describe("Each is named after a route parameter of the target"),
    target: PageId,
  })
  .describe("Asks for the route parameters that no list gives, then opens its target");
export type FinderPage = z.infer<typeof FinderPage>;

export const IndexPage = z.object({ ...page, ...links, type: z.literal("index") }).describe("Only links");
export type IndexPage = z.infer<typeof IndexPage>;

export const Page = z.discriminatedUnion("type", [
  ListPage,
  DetailPage,
  CreatePage,
  EditPage,
  ActionPage,
  FinderPage,
  IndexPage,
]);
export type Page = z.infer<typeof Page>;
