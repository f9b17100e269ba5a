import * as z from "zod";
import { Operation, SecurityScheme } from "./operations";
import { Page } from "./pages";
import { PageId, Resource } from "./resources";
import { Identifier, ValueType } from "./values";

export * from "./operations";
export * from "./pages";
export * from "./resources";
export * from "./values";

export const MODEL_VERSION = "1.0.0";

export const NavigationGroup = z.object({
  label: z.string().describe("Empty for items that stand under no heading"),
  items: z.array(z.object({ label: z.string(), page: PageId.describe("Its route has no parameters") })).min(1),
});
export type NavigationGroup = z.infer<typeof NavigationGroup>;

export const UiModel = z
  .object({
    version: z.literal(MODEL_VERSION),
    app: z.object({
      name: z.string(),
      packageName: z.string(),
      baseRoute: z.string().describe('"/", or a path such as "/admin" with no closing slash'),
      description: z.string().optional(),
      apiVersion: z.string().optional(),
      apiBaseUrl: z.string().optional().describe("The default of API_BASE_URL: absolute, with no closing slash"),
      apiBasePath: z.string().describe('The path of the document\'s server, such as "/api/v1", or empty'),
    }),
    security: z.array(SecurityScheme).describe("Most convenient first"),
    navigation: z.array(NavigationGroup),
    resources: z.array(Resource),
    pages: z.array(Page).min(1),
    operations: z.array(Operation),
    types: z.record(Identifier, ValueType).describe("Objects and unions by PascalCase name; they may be recursive"),
  })
  .meta({ title: "Launchloom UI model" });
export type UiModel = z.infer<typeof UiModel>;
