import { OpenAPIGenerator, type OpenAPI } from "@orpc/openapi";
import { ZodToJsonSchemaConverter } from "@orpc/zod/zod4";
import * as z from "zod";
import { router } from "@/lib/router";
import { version } from "@/package.json";

export const REST_PREFIX = "/api/v1";

export const schemaConverters = [new ZodToJsonSchemaConverter()];

export const isOverRest = ({ contract }: { contract: { "~orpc": { meta: { browserOnly?: boolean } } } }): boolean =>
  !contract["~orpc"].meta.browserOnly;

const ErrorResponse = z.object({
  type: z.literal("error"),
  error: z.object({
    code: z.string().describe("What went wrong, for programs"),
    message: z.string().describe("The cause, for people"),
    details: z.record(z.string(), z.unknown()).optional(),
    suggestions: z.array(z.string()).optional().describe("What to do next"),
  }),
});

const IDEMPOTENCY_KEY = {
  name: "Idempotency-Key",
  in: "header",
  description: "Repeating a write with the same key within 24 hours gives its first result, and does nothing more",
  schema: { type: "string", maxLength: 255 },
} as const;

export async function openApiDocument(baseUrl: string): Promise<OpenAPI.Document> {
  const document = await new OpenAPIGenerator({ schemaConverters }).generate(router, {
    info: { title: "Launchloom", version, license: { name: "MIT", identifier: "MIT" } },
    servers: [{ url: baseUrl + REST_PREFIX }],
    security: [{ token: [] }],
    components: { securitySchemes: { token: { type: "http", scheme: "bearer", description: "A personal token" } } },
    commonSchemas: { ErrorResponse: { schema: ErrorResponse, strategy: "output" } },
    filter: isOverRest,
  });
  for (const item of Object.values(document.paths ?? {})) {
    for (const method of ["get", "post", "put", "patch", "delete"] as const) {
      const operation = item?.[method];
      if (!operation) continue;
      const content = { "application/json": { schema: { $ref: "#/components/schemas/ErrorResponse" } } };
      Object.assign(operation, {
        tags: operation.operationId?.split(".", 1),
        responses: { ...operation.responses, default: { description: "A failure, with its cause", content } },
        parameters: method === "get" ? operation.parameters : [...(operation.parameters ?? []), IDEMPOTENCY_KEY],
      });
    }
  }
  return document;
}
