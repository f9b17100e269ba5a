import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { load } from "js-yaml";
import { runFactory } from "@/lib/factory/core";
import type { Figure } from "../support/measure";

// The expectations come from the raw documents, by rules of this file's own: nothing here is shared with Creator.

interface Page {
  type: string;
  operations: { method: string; path: string; role: string }[];
}

const METHODS = ["get", "put", "post", "delete", "patch", "head", "options", "trace", "query"];
const ON_COLLECTION: Record<string, string> = { get: "list", post: "create" };
const ON_ITEM: Record<string, string> = { get: "read", put: "update", patch: "update", delete: "delete" };
const PAGE_TYPES: Record<string, string[]> = {
  list: ["list"],
  read: ["detail"],
  create: ["create"],
  update: ["edit"],
  delete: ["list", "detail"],
};
/** APIs with no plain item paths, and a path of each that should have list, detail, create and edit pages. */
const UNUSUAL: Record<string, RegExp[]> = {
  "outline.yaml": [/^\/documents\./, /^\/collections\./],
  "postgrest.json": [/^\/companies$/, /^\/contacts$/, /^\/deals$/, /^\/tasks$/],
  "twilio.json": [/\/Messages(\/\{Sid\})?\.json$/],
};

const shapeOf = (apiPath: string) => apiPath.replace(/\.json$|\/$/, "").replace(/\{[^}]*\}/g, "{}");

/** The role of each operation on a collection path that has an item path, or on that item path. */
function plainRoles(paths: Record<string, object>): Map<string, string> {
  const shapes = new Set(Object.keys(paths).map(shapeOf));
  const roles = new Map<string, string>();
  for (const [apiPath, item] of Object.entries(paths)) {
    const shape = shapeOf(apiPath);
    const isCollection = !shape.endsWith("}") && shapes.has(`${shape}/{}`);
    const isItem = /[^}]\/\{\}$/.test(shape) && shapes.has(shape.slice(0, -3));
    for (const method of Object.keys(item)) {
      const role = isCollection ? ON_COLLECTION[method] : isItem ? ON_ITEM[method] : undefined;
      if (role) roles.set(`${method.toUpperCase()} ${apiPath}`, role);
    }
  }
  return roles;
}

async function measure(file: string) {
  const bytes = readFileSync(file);
  const { paths } = load(bytes.toString(), { json: true, maxAliases: -1 }) as { paths: Record<string, object> };
  const result = await runFactory({ document: { name: path.basename(file), bytes } });
  const { pages = [] }: { pages?: Page[] } = JSON.parse(String(result.files.get("ui-model.json") ?? "{}"));
  const uses = pages.flatMap(({ type, operations }) => operations.map((use) => ({ ...use, type })));
  const byName = Map.groupBy(uses, (use) => `${use.method} ${use.path}`);
  const declared = Object.entries(paths).flatMap(([apiPath, item]) =>
    Object.keys(item)
      .filter((key) => METHODS.includes(key))
      .map((method) => `${method.toUpperCase()} ${apiPath}`),
  );
  const plain = [...plainRoles(paths)];
  const right = plain.filter(([name, role]) =>
    byName.get(name)?.some((use) => use.role === role && PAGE_TYPES[role]?.includes(use.type)),
  );
  const unusual = (UNUSUAL[path.basename(file)] ?? []).map((pattern) =>
    ["list", "read", "create", "update"].every((role) =>
      uses.some((use) => pattern.test(use.path) && use.role === role && PAGE_TYPES[role]?.includes(use.type)),
    ),
  );
  const covered = declared.filter((name) => byName.has(name));
  return {
    name: path.basename(file),
    // A stage that had to run again has an entry more.
    succeeded: result.status === "success" && result.log.stages.length === 6,
    declared,
    covered,
    plain,
    right,
    unusual,
  };
}

function share(name: string, part: number, whole: number, target: number): Figure {
  const value = `${part} of ${whole} (${((100 * part) / whole).toFixed(1)}%)`;
  return { name, value, target: `${target}%`, met: 100 * part >= target * whole };
}

export default async function mapping(samples: string): Promise<Figure[]> {
  const folder = path.join(samples, "openapi");
  const results: Awaited<ReturnType<typeof measure>>[] = [];
  for (const name of readdirSync(folder).filter((file) => /\.(json|ya?ml)$/.test(file)))
    results.push(await measure(path.join(folder, name)));
  const count = (key: "declared" | "covered" | "plain" | "right") =>
    results.flatMap((result): unknown[] => result[key]).length;
  const unusual = results.flatMap((result) => result.unusual);
  return [
    share("documents with status success", results.filter(({ succeeded }) => succeeded).length, results.length, 100),
    share("operations on a page", count("covered"), count("declared"), 99),
    share("plain CRUD operations with the right role and page type", count("right"), count("plain"), 95),
    ...(unusual.length > 0
      ? [
          share(
            "RPC, filter and POST-update resources with all four pages",
            unusual.filter(Boolean).length,
            unusual.length,
            100,
          ),
        ]
      : []),
    ...results
      .filter(({ plain, right }) => right.length < plain.length)
      .map(({ name, plain, right }) => ({ name: `  CRUD in ${name}`, value: `${right.length} of ${plain.length}` })),
  ];
}
