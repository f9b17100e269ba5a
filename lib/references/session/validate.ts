import * as z from "zod";
import { AppError } from "@/lib/platform/errors";
import { ENTRY_LISTS, firstText, isObject, padNumber, type JsonObject, type Session } from "./session";

export const MAX_REFERENCE_BYTES = 10 * 1024 * 1024;

const REQUIRED_FIELDS = ["version", "source_url", "timestamp", "idea_folder"];
const MAX_DEPTH = 64;
const ISO_8601 = /^\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:?\d\d)?)?$/i;

const text = z.string("must be a string");
const entries = (shape: z.ZodRawShape) =>
  z.array(z.object({ id: text, ...shape }, "must be an object"), "must be an array").nullish();

const StoredShape = z.object({
  version: text,
  source_url: text,
  timestamp: text,
  colors: entries({}),
  elements: entries({}),
  areas: entries({}),
  design_tokens: z.object({}, "must be an object").nullish(),
});

const SaveShape = StoredShape.extend({
  timestamp: text.refine(
    (value) => ISO_8601.test(value) && !Number.isNaN(Date.parse(value)),
    "must be an ISO 8601 time, such as 2026-02-13T09:00:00Z",
  ),
  idea_folder: text,
  colors: entries({ hex: text }),
});

function invalid(message: string, details: JsonObject, suggestion: string): AppError {
  return new AppError("VALIDATION_ERROR", message, { details, suggestions: [suggestion] });
}

function isEmpty(value: unknown): boolean {
  if (typeof value === "string") return value.trim() === "";
  return value == null || (typeof value === "object" && Object.keys(value).length === 0);
}

function nestsDeeperThan(value: unknown, depth: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth === 0 || Object.values(value).some((child) => nestsDeeperThan(child, depth - 1));
}

export function hasData(data: JsonObject): boolean {
  return [...ENTRY_LISTS, "design_tokens"].some((section) => !isEmpty(data[section]));
}

/** Zod only checks here. The caller's own object is kept, so unknown fields and the order of keys survive. */
function assertShape(data: JsonObject, shape: z.ZodType, prefix: string): asserts data is Session {
  const problems = (shape.safeParse(data).error?.issues ?? []).slice(0, 10);
  if (problems.length > 0) {
    throw invalid(
      prefix + problems.map(({ path, message }) => `${z.core.toDotPath(path)} ${message}`).join("; "),
      { invalid_fields: problems.map(({ path }) => z.core.toDotPath(path)) },
      "Correct these fields and try again.",
    );
  }
  if (nestsDeeperThan(data, MAX_DEPTH)) {
    throw invalid(`${prefix}The data is nested more than ${MAX_DEPTH} levels deep`, {}, "Flatten it and try again.");
  }
}

export function assertObject(data: unknown): asserts data is JsonObject {
  if (isObject(data)) return;
  throw invalid("Request body must be JSON, with an object at its root", {}, "Send the reference as an object.");
}

/** Checks what the tool or the route was sent. */
export function validateSave(data: unknown): { session: Session; ideaFolder: string } {
  assertObject(data);
  const missing = REQUIRED_FIELDS.filter((field) => isEmpty(data[field]));
  if (missing.length > 0) {
    throw invalid(
      `Missing required field${missing.length > 1 ? "s" : ""}: ${missing.join(", ")}`,
      { missing_fields: missing },
      "A reference needs version, source_url, timestamp, and a project's name as idea_folder.",
    );
  }
  assertShape(data, SaveShape, "");
  if (!hasData(data)) {
    throw invalid("At least one data section required", {}, "Put something in colors, elements or design_tokens.");
  }
  return { session: data, ideaFolder: String(data.idea_folder) };
}

function withIds(list: unknown[], prefix: string): unknown[] {
  return list
    .filter((entry) => entry !== null)
    .map((entry, index) => {
      if (!isObject(entry)) return entry;
      const id = typeof entry.id === "number" ? String(entry.id) : firstText(entry.id);
      return { ...entry, id: id ?? `${prefix}-${padNumber(index + 1)}` };
    });
}

/** A stored session or merged file as a session, with what it lacks filled in. */
export function completeSession(stored: JsonObject, fileName: string, now: Date): Session {
  const data: JsonObject = {
    ...stored,
    version: typeof stored.version === "number" ? stored.version.toFixed(1) : (firstText(stored.version) ?? "1.0"),
    source_url: firstText(stored.source_url, ...[stored.source_urls].flat()) ?? fileName,
    timestamp: firstText(stored.timestamp, stored.last_updated) ?? now.toISOString(),
  };
  for (const list of ENTRY_LISTS) {
    if (Array.isArray(data[list])) data[list] = withIds(data[list], list === "colors" ? "color" : "elem");
  }
  assertShape(data, StoredShape, `${fileName}: `);
  return data;
}
