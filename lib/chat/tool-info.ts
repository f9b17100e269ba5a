import * as z from "zod";

const Property = z.object({
  type: z.string().default("object"),
  description: z.string().optional(),
  enum: z.array(z.string()).optional(),
  items: z.object({ type: z.string().optional() }).optional(),
});

const Listed = z.object({
  name: z.string(),
  title: z.string().optional(),
  description: z.string().default(""),
  inputSchema: z.looseObject({
    properties: z.record(z.string(), z.unknown()).default({}),
    required: z.array(z.string()).optional(),
  }),
  annotations: z.object({ readOnlyHint: z.boolean().optional(), destructiveHint: z.boolean().optional() }).optional(),
  _meta: z.object({
    "launchloom/toolset": z.string(),
    ui: z.object({ resourceUri: z.string().optional(), visibility: z.array(z.string()).optional() }).optional(),
  }),
});

export type Parameter = z.infer<typeof Property> & { name: string; required: boolean };

export interface ToolInfo {
  name: string;
  title: string;
  description: string;
  toolset: string;
  inputSchema: Record<string, unknown>;
  parameters: Parameter[];
  readOnly: boolean;
  destructive: boolean;
  cardUri?: string;
  /** False for a tool that is only for cards to call. */
  forModel: boolean;
}

/** Reads one entry of tools/list. */
export function describeTool(listed: unknown): ToolInfo {
  const { name, title, description, inputSchema, annotations, _meta: meta } = Listed.parse(listed);
  const readOnly = annotations?.readOnlyHint ?? false;
  return {
    name,
    title: title ?? name,
    description,
    toolset: meta["launchloom/toolset"],
    inputSchema,
    parameters: Object.entries(inputSchema.properties).map(([key, property]) => ({
      ...Property.parse(property),
      name: key,
      required: inputSchema.required?.includes(key) ?? false,
    })),
    readOnly,
    // By the protocol, a tool that writes is destructive unless it says otherwise.
    destructive: !readOnly && (annotations?.destructiveHint ?? true),
    cardUri: meta.ui?.resourceUri,
    forModel: meta.ui?.visibility?.includes("model") ?? true,
  };
}
