import * as z from "zod";

type Schema = z.core.JSONSchema.JSONSchema;

// The keywords that every model provider accepts. The call is still validated against the full Zod schema.
const KEPT = ["description", "minimum", "maximum", "minItems", "maxItems", "default"] as const;

const isSchema = (value: unknown): value is Schema => typeof value === "object" && value !== null;

function simplify(schema: Schema): Schema {
  const branches = (schema.anyOf ?? schema.oneOf)?.filter((branch) => branch.type !== "null");
  if (branches?.[0]) {
    const { anyOf: _anyOf, oneOf: _oneOf, ...own } = schema;
    return simplify({ ...branches[0], ...own });
  }
  const plain: Schema = { type: [schema.type].flat().find((type) => type !== "null") };
  for (const keyword of KEPT) {
    const value = schema[keyword];
    // Zod gives every integer the bounds of a safe one, which tell a model nothing.
    const isNoise = typeof value === "number" && Math.abs(value) === Number.MAX_SAFE_INTEGER;
    if (value !== undefined && !isNoise) Object.assign(plain, { [keyword]: value });
  }
  const choices = schema.enum ?? (schema.const === undefined ? undefined : [schema.const]);
  if (choices?.every((choice) => typeof choice === "string")) plain.enum = choices;
  if (plain.type === "array") {
    const [items] = [schema.prefixItems ?? schema.items].flat();
    plain.items = isSchema(items) ? simplify(items) : { type: "string" };
  }
  if (schema.properties) {
    const entries = Object.entries(schema.properties);
    plain.properties = Object.fromEntries(
      entries.map(([name, value]) => [name, isSchema(value) ? simplify(value) : {}]),
    );
    if (schema.required?.length) plain.required = schema.required;
  }
  return plain;
}

/** A tool's input schema, without the unions, references and bounds that some providers reject. */
export function plainInputSchema(input: z.ZodType = z.object({})): Schema & { type: "object" } {
  return {
    ...simplify(z.toJSONSchema(input, { io: "input", cycles: "throw", unrepresentable: "any" })),
    type: "object",
  };
}
