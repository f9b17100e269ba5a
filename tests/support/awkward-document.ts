const ref = (name: string) => ({ $ref: `#/components/schemas/${name}` });
const json = (schema: object) => ({ description: "", content: { "application/json": { schema } } });

function crud(collection: string, key: string, schema: string, [list, read]: string[] = []) {
  const parameters = [{ name: key, in: "path", required: true, schema: { type: "integer" } }];
  const write = { requestBody: json(ref(schema)), responses: { 200: json(ref(schema)) } };
  return {
    [collection]: {
      get: { operationId: list, responses: { 200: json({ type: "array", items: ref(schema) }) } },
      post: write,
    },
    [`${collection}/{${key}}`]: {
      parameters,
      get: { operationId: read, responses: write.responses },
      put: write,
      delete: { responses: {} },
    },
  };
}

const properties = Object.fromEntries([
  ...["id", "class", "2fa", "user-name", "userName", "用户", "constructor", "__proto__", "a.b"].map((name) => [
    name,
    { type: "string" },
  ]),
  ["more", ref("More")],
  ["tree", ref("Tree")],
  ["loop", ref("Loop")],
  ["outline", ref("Outline")],
  ["shape", { oneOf: [ref("Box"), ref("Tree")], discriminator: { propertyName: "kind" } }],
  ["day", { enum: ["mo", "tu", "we", "th", "fr", "sa", "su"] }],
  ["grid", { type: "array", items: { type: "array", items: { type: ["number", "null"] } } }],
]);

/** Names that are keywords, globals or the fixed code's own, and types that contain themselves. */
export const AWKWARD = {
  openapi: "3.1.0",
  info: { title: "Awkward", version: "1" },
  paths: {
    ...crud("/types", "path", "Error", ["collection", "endpoint"]),
    ...crud("/classes", "class", "Blob", ["pick", "record"]),
    ...crud("/用户", "list", "Loop", ["list", "delete"]),
    ...crud("/records", "record", "Tree"),
    ...crud("/user-groups", "2fa", "Error"),
    ...crud("/user_groups", "data", "Error"),
    "/files/{name}.{ext}": { put: { requestBody: { content: { "image/png": {} } }, responses: {} } },
  },
  components: {
    schemas: {
      Error: { type: "object", properties },
      Blob: { type: "object", properties: { id: { type: "integer" }, data: { type: "string", format: "binary" } } },
      More: { type: "object", properties: { error: ref("Error") } },
      Tree: {
        type: "object",
        required: ["root"],
        properties: { root: ref("Tree"), children: { type: "array", items: ref("Tree") } },
      },
      Loop: { oneOf: [{ type: "string" }, ref("Back"), { type: "array", items: ref("Loop") }] },
      Outline: { type: "array", items: { type: "object", properties: { below: ref("Outline") } } },
      Box: {
        type: "object",
        properties: { inside: { oneOf: [ref("Box"), ref("Tree")], discriminator: { propertyName: "kind" } } },
      },
      Back: { oneOf: [{ type: "boolean" }, ref("Loop")] },
    },
  },
};
