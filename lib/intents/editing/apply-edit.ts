import { AppError } from "@/lib/platform/errors";
import { type KeyPath, ROOT_KEY } from "../intent";
import { bodyOf } from "../reading/read-intent";
import type { Edit } from "../schemas";
import { appendValue, removeValue, setValue, valueAt } from "./edit-text";
import { addField, fieldPath, removeEntry, renameField, retypeEntry } from "./fields";

export function needed(edit: Edit, part: "key" | "value"): string {
  const given = edit[part];
  if (given?.trim()) return given;
  throw new AppError("VALIDATION_ERROR", `The edit ${edit.op} needs a \`${part}\`.`, {
    suggestions: ['Write it like {"op": "retype_field", "key": "age", "value": "int"}.'],
  });
}

function keysOf(text: string, dotted: string): KeyPath {
  const keys = dotted.replace(/\[(\d+)\]/g, ".$1").split(".");
  const body = bodyOf(text);
  const path: KeyPath = [];
  for (const key of keys[0] === ROOT_KEY && keys.length > 1 ? keys.slice(1) : keys) {
    path.push(Array.isArray(valueAt(body, path)) && /^\d+$/.test(key) ? Number(key) : key);
  }
  return path;
}

function jsonOrText(value: string): unknown {
  try {
    return JSON.parse(value);
  } catch {
    return value;
  }
}

/** Applies an edit that concerns one file alone. */
export function applyEdit(text: string, edit: Edit): string {
  const key = needed(edit, "key");
  switch (edit.op) {
    case "add_field":
      return addField(text, { name: key, type: edit.value ?? "String", description: edit.description });
    case "remove_field":
      return removeEntry(text, fieldPath(text, key));
    case "rename_field":
      return renameField(text, key, needed(edit, "value"));
    case "retype_field":
      return retypeEntry(text, fieldPath(text, key), needed(edit, "value"));
    case "set":
      return setValue(text, keysOf(text, key), jsonOrText(needed(edit, "value")));
    case "append":
      return appendValue(text, keysOf(text, key), jsonOrText(needed(edit, "value")));
    default:
      if (valueAt(bodyOf(text), keysOf(text, key)) !== undefined) return removeValue(text, keysOf(text, key));
      throw new AppError("VALIDATION_ERROR", `The intent has nothing at ${key}.`, {
        suggestions: ["Give dotted keys under semantic_intent, such as dependencies.0."],
      });
  }
}
