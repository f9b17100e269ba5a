import * as z from "zod";
import { fieldShape, Identifier, Scalar, ValuePath, ValueType } from "./values";

export const Method = z.string().regex(/^[A-Z][A-Z-]*$/);

export const Parameter = z.object({
  ...fieldShape,
  in: z.enum(["path", "query", "header"]),
  style: z
    .enum([
      "simple",
      "label",
      "matrix",
      "form",
      "spaceDelimited",
      "pipeDelimited",
      "tabDelimited",
      "deepObject",
      "json",
    ])
    .optional()
    .describe("Absent: form in a query, simple elsewhere"),
  explode: z.boolean().optional().describe("Absent: true for form and deepObject, else false"),
  allowReserved: z.boolean().optional().describe("Slashes and other reserved characters stay unescaped"),
});
export type Parameter = z.infer<typeof Parameter>;

export const Body = z.object({
  mediaType: z.string(),
  encoding: z.enum(["json", "form", "multipart", "text", "binary"]),
  required: z.boolean(),
  type: ValueType.describe("The whole body, wrapper included"),
  brackets: z.boolean().optional().describe("A form body writes nested values as a[b][0]=c, and not as JSON"),
  wrapper: ValuePath.optional().describe("The keys under which a form's inputs are sent"),
});
export type Body = z.infer<typeof Body>;

export const Result = z.object({
  mediaType: z.string().describe("What to send as Accept"),
  encoding: z.enum(["json", "text", "binary"]),
  type: ValueType,
});
export type Result = z.infer<typeof Result>;

export const Operation = z.object({
  id: Identifier.describe("Unique whatever the case, camelCase, and no reserved word"),
  method: Method,
  path: z.string().describe("As the document spells it"),
  resource: z.string().describe("The id of the resource that it belongs to"),
  label: z.string(),
  description: z.string().optional(),
  deprecated: z.boolean().optional(),
  parameters: z.array(Parameter),
  body: Body.optional(),
  result: Result.optional().describe("The successful response; absent when it has no content"),
  security: z.array(z.array(z.string())).describe("Alternatives, each a set of scheme ids; empty when open to all"),
});
export type Operation = z.infer<typeof Operation>;

export const Slot = z
  .object({ in: z.enum(["path", "query", "header", "body"]), name: z.string() })
  .meta({ id: "Slot", description: "A parameter, or a top-level key of the body, outside any wrapper" });
export type Slot = z.infer<typeof Slot>;

export const Argument = z.object({
  ...Slot.shape,
  routeParam: Identifier.optional().describe("The route parameter that gives the value"),
  prefix: z.string().optional().describe('Text put before that value, such as "eq."'),
  constant: Scalar.optional().describe("The value, when no route parameter gives it"),
});
export type Argument = z.infer<typeof Argument>;

export const Call = z
  .object({ operation: Identifier, arguments: z.array(Argument) })
  .meta({ id: "Call", description: "An operation, with the arguments that the user does not type" });
export type Call = z.infer<typeof Call>;

const scheme = { id: z.string(), label: z.string(), description: z.string().optional() };

export const SecurityScheme = z.discriminatedUnion("kind", [
  z.object({
    ...scheme,
    kind: z.literal("apiKey"),
    in: z.enum(["header", "query", "cookie"]),
    name: z.string(),
    prefix: z.string().optional().describe('Put before the key, with its space: "Token "'),
  }),
  z.object({ ...scheme, kind: z.literal("basic") }),
  z.object({ ...scheme, kind: z.literal("bearer") }),
  z.object({
    ...scheme,
    kind: z.literal("oauth2"),
    scopes: z.array(z.string()),
    password: z.object({ tokenUrl: z.string() }).optional(),
    clientCredentials: z.object({ tokenUrl: z.string() }).optional(),
    pkce: z.object({ authorizationUrl: z.string(), tokenUrl: z.string() }).optional(),
    discoveryUrl: z.string().optional().describe("OpenID Connect's discovery document"),
  }),
]);
export type SecurityScheme = z.infer<typeof SecurityScheme>;
