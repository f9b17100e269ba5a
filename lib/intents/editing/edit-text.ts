import { isDeepStrictEqual } from "node:util";
import { AppError } from "@/lib/platform/errors";
import { type KeyPath, ROOT_KEY } from "../intent";
import { bodyOf } from "../reading/read-intent";
import { isMap } from "../reading/values";
import { removeInText, renameInText, setInText } from "./splices";

export function valueAt(value: unknown, path: KeyPath): unknown {
  return path.reduce((inner: unknown, key) => {
    return typeof inner === "object" && inner !== null && Object.hasOwn(inner, key)
      ? Reflect.get(inner, key)
      : undefined;
  }, value);
}

/** A copy with `undefined` meaning removal. */
function withValue(holder: unknown, [key, ...rest]: KeyPath, value: unknown): unknown {
  if (key === undefined) return value;
  const inner = withValue(valueAt(holder, [key]), rest, value);
  if (Array.isArray(holder) || (typeof key === "number" && !isMap(holder))) {
    const list: unknown[] = Array.isArray(holder) ? holder : [];
    return list.toSpliced(Number(key), 1, ...(inner === undefined ? [] : [inner]));
  }
  const entries = Object.entries({ ...(isMap(holder) && holder), [key]: inner });
  return Object.fromEntries(entries.filter(([, each]) => each !== undefined));
}

/** Reads the result back, and refuses an edit that changed anything more than was meant. */
function checked(path: KeyPath, expected: unknown, edit: (fullPath: KeyPath) => string): string {
  let cause: unknown;
  try {
    const edited = edit([ROOT_KEY, ...path]);
    if (isDeepStrictEqual(bodyOf(edited), expected)) return edited;
  } catch (error) {
    cause = error;
  }
  throw new AppError("VALIDATION_ERROR", `${path.join(".")} cannot be changed without changing something else.`, {
    suggestions: ["An anchor, an alias or a second document may be in the way. Pass the whole file as `yaml`."],
    cause,
  });
}

/** Paths start under `semantic_intent`. */
export function setValue(text: string, path: KeyPath, value: unknown): string {
  const body = bodyOf(text);
  if (isDeepStrictEqual(valueAt(body, path), value)) return text;
  return checked(path, withValue(body, path, value), (full) =>
    value === undefined ? removeInText(text, full) : setInText(text, full, value),
  );
}

export const removeValue = (text: string, path: KeyPath) => setValue(text, path, undefined);

export function appendValue(text: string, path: KeyPath, value: unknown): string {
  const present = valueAt(bodyOf(text), path) ?? [];
  if (Array.isArray(present)) return setValue(text, [...path, present.length], value);
  return setValue(text, path, [present, value]);
}

export function renameKey(text: string, path: KeyPath, name: string): string {
  const body = bodyOf(text);
  const expected = withValue(withValue(body, path, undefined), [...path.slice(0, -1), name], valueAt(body, path));
  return checked(path, expected, (full) => renameInText(text, full, name));
}

/** Makes the value at the path equal to `wanted` by the smallest edits, so that the comments around it survive. */
export function reconcile(text: string, path: KeyPath, present: unknown, wanted: unknown): string {
  if (isDeepStrictEqual(present, wanted)) return text;
  if (isMap(present) && isMap(wanted)) {
    return [...new Set([...Object.keys(wanted), ...Object.keys(present)])].reduce(
      (edited, key) => reconcile(edited, [...path, key], valueAt(present, [key]), valueAt(wanted, [key])),
      text,
    );
  }
  if (!Array.isArray(present) || !Array.isArray(wanted)) return setValue(text, path, wanted);
  const items: unknown[] = [...present];
  let edited = text;
  for (let index = 0; index < Math.max(items.length, wanted.length); index++) {
    while (items.length > wanted.length && index < items.length && !isDeepStrictEqual(items[index], wanted[index])) {
      edited = removeValue(edited, [...path, index]);
      items.splice(index, 1);
    }
    edited = reconcile(edited, [...path, index], items[index], wanted[index]);
  }
  return edited;
}
