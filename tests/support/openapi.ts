import { createModel } from "@/lib/factory/creator/create-model";
import { readOverrides } from "@/lib/factory/input";
import type { Page, UiModel } from "@/lib/factory/model/schema";
import { readDocument } from "@/lib/factory/reading/document";
import type { DocumentInput } from "@/lib/factory/reading/source";
import { resolveTheme } from "@/lib/factory/theme/resolve";
import { checkModel } from "@/lib/factory/validator/check-model";

// Small OpenAPI documents, written briefly.

export const text = { type: "string" };
export const integer = { type: "integer" };
export const ref = (name: string) => ({ $ref: `#/components/schemas/${name}` });
export const list = (items: object) => ({ type: "array", items });
export const object = (properties: object, required: string[] = []) => ({ type: "object", properties, required });
export const query = (name: string, schema: object = text, more: object = {}) => ({
  name,
  in: "query",
  schema,
  ...more,
});

const content = (schema: object) => ({ content: { "application/json": { schema } } });

export const gives = (schema: object, ...parameters: object[]) => ({ parameters, responses: { 200: content(schema) } });
export const takes = (schema: object, result: object = schema) => ({ requestBody: content(schema), ...gives(result) });
export const done = { responses: { 204: {} } };

/** Path parameters that an operation leaves out are declared as text. */
export function openapi(paths: Record<string, object>, schemas: object = {}, more: object = {}) {
  const declared = Object.entries(paths).map(([path, item]) => {
    const parameters = [...path.matchAll(/\{(.+?)\}/g)].map(([, name]) => ({
      name,
      in: "path",
      required: true,
      schema: text,
    }));
    return [path, { parameters, ...item }];
  });
  return {
    openapi: "3.1.0",
    info: { title: "Orchard", version: "2.0" },
    paths: Object.fromEntries(declared),
    components: { schemas },
    ...more,
  };
}

/** The five usual operations on `record`. */
export function crud(path: string, record: object, key = "id") {
  return {
    [path]: { get: gives(list(record)), post: takes(record) },
    [`${path}/{${key}}`]: { get: gives(record), put: takes(record), delete: done },
  };
}

export const TREE = object({ id: { ...integer, readOnly: true }, name: text, height: integer, row: integer }, ["name"]);
export const ORCHARD = openapi(crud("/trees", ref("Tree")), { Tree: TREE });

export function fileOf(document: object | string, name = "api.json"): DocumentInput {
  return { name, bytes: Buffer.from(typeof document === "string" ? document : JSON.stringify(document)) };
}

/** Stages 1 and 2, with all that the Validator needs. */
export async function planFile(file: DocumentInput, overrides?: unknown) {
  const [decisions, warnings]: [string[], string[]] = [[], []];
  const notes = { decide: (note: string) => decisions.push(note), warn: (note: string) => warnings.push(note) };
  const api = await readDocument(file, notes);
  const inputs = {
    api,
    tokens: resolveTheme({}).theme.tokens,
    overrides: readOverrides(overrides, notes.warn),
    settings: {},
  };
  return { model: createModel(inputs, notes), inputs, decisions, warnings };
}

/** The model of a document, which must pass the Validator. */
export async function modelOf(document: object | string, overrides?: unknown): Promise<UiModel> {
  const { model, inputs } = await planFile(fileOf(document), overrides);
  const findings = checkModel(model, inputs);
  if (findings.length > 0) throw new Error(JSON.stringify(findings, null, 2));
  return model;
}

export function pageOf<Type extends Page["type"]>(
  model: UiModel,
  type: Type,
  resource?: string,
): Extract<Page, { type: Type }> {
  const isWanted = (page: Page): page is Extract<Page, { type: Type }> =>
    page.type === type && (!resource || page.resource === resource);
  const found = model.pages.find(isWanted);
  if (!found) throw new Error(`No ${type} page among ${model.pages.map(({ pageId }) => pageId).join(", ")}.`);
  return found;
}

/** Each operation's role, and the resource that has it: `{"GET /trees": "trees list"}`. */
export function rolesOf({ pages }: UiModel): Record<string, string> {
  const uses = pages.flatMap(({ resource, operations }) => operations.map((use) => ({ ...use, resource })));
  return Object.fromEntries(
    uses
      .filter(({ role }) => role !== "lookup")
      .toReversed()
      .map(({ method, path, role, resource }) => [`${method} ${path}`, `${resource} ${role}`]),
  );
}
