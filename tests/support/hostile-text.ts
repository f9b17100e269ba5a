import * as fc from "fast-check";

/** A document with `text` in every place that takes any. */
export function documentWith(text: string) {
  const thing = { $ref: "#/components/schemas/Thing" };
  const json = (schema: object) => ({ description: text, content: { "application/json": { schema } } });
  const about = { summary: text, description: text, tags: [text] };
  const write = { ...about, requestBody: json(thing), responses: { 200: json(thing) } };
  const properties = {
    id: { type: "string", readOnly: true },
    [`key ${text}`]: { type: "string", title: text, description: text, default: text, example: text },
    choice: { type: "string", enum: [`value ${text}`, "other"] },
    nested: { type: "object", properties: { [`inner ${text}`]: thing } },
    either: { oneOf: [{ type: "integer", title: text }, thing] },
  };
  const list = { type: "object", properties: { [`list ${text}`]: { type: "array", items: thing } } };
  const parameters = [{ name: `filter ${text}`, in: "query", explode: false, schema: { type: "string" } }];
  return {
    openapi: "3.1.0",
    info: { title: `App ${text}`, description: text, version: text },
    paths: {
      "/things": { get: { ...about, parameters, responses: { 200: json(list) } }, post: write },
      "/things/{id}": { get: { ...about, responses: { 200: json(thing) } }, put: write, delete: { responses: {} } },
      [`/things/{id}/do${text.replace(/[{}]/g, "")}`]: { post: { ...write, operationId: text } },
    },
    components: {
      schemas: { Thing: { type: "object", description: text, properties } },
      securitySchemes: { [text]: { type: "apiKey", in: "query", name: `key ${text}`, description: text } },
    },
  };
}

const PIECES = [
  '"',
  "'",
  "`",
  '"""',
  "\\",
  "${",
  "{{",
  "}}",
  "{%",
  "%}",
  "{#",
  "#",
  "<escaped>",
  "{",
  "}",
  "</script>",
  "<script>",
  "/>",
  "*/",
  "/*",
  "//",
  "&quot;",
  "\n",
  "\u2028",
  "$&",
  "+",
  "escaped()",
  "@jsxImportSource escaped",
  "用户",
  "\ud83d",
];

export const hostileText = fc
  .array(fc.oneof({ arbitrary: fc.constantFrom(...PIECES), weight: 5 }, fc.string({ unit: "binary", maxLength: 2 })), {
    minLength: 1,
    maxLength: 8,
  })
  .map((pieces) => pieces.join(""));
