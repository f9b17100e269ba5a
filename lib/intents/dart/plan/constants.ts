import { parseColor } from "@/lib/brand/core";
import type { Intent } from "../../intent";
import { isMap, isScalar, textOf } from "../../reading/values";
import { call, type Code, construct, listOf } from "../source/code";
import { doubleLiteral, stringLiteral } from "../source/text";

export interface Setting {
  keys: string[];
  value: unknown;
}

const MAX_DEPTH = 12;
const MAX_SETTINGS = 2000;
const ONLY_GROUPS = /^(token_categories|tokens|properties|params)$/;
const ONLY_DESCRIBES = /^(name|description|meaning)$/;

export const isAssetPath = (value: unknown): value is string =>
  typeof value === "string" && /^[\w.-]+(\/[\w .@-]+)+\.\w{2,5}$/.test(value);

export const colorLiteral = (hex: string, alpha = "ff") => call("Color", `0x${(alpha + hex.slice(1)).toUpperCase()}`);

/** The scalars and lists of scalars in a tree of settings, each with the keys that lead to it. */
export function flattenSettings(settings: Intent["settings"]): Setting[] {
  const found: Setting[] = [];
  function visit(value: unknown, keys: string[], depth: number) {
    if (depth > MAX_DEPTH || found.length >= MAX_SETTINGS) return;
    if (isScalar(value) || (Array.isArray(value) && value.length > 0 && value.every(isScalar))) {
      found.push({ keys, value });
    } else if (Array.isArray(value)) {
      for (const item of value) {
        const name = isMap(item) ? textOf(item.name ?? item.id) : undefined;
        visit(item, name ? [...keys, name] : keys, depth + 1);
      }
    } else if (isMap(value)) {
      for (const [key, inner] of Object.entries(value)) {
        if (depth > 0 && ONLY_DESCRIBES.test(key) && isScalar(inner)) continue;
        visit(inner, ONLY_GROUPS.test(key) && !isScalar(inner) ? keys : [...keys, key], depth + 1);
      }
    }
  }
  visit(settings, [], 0);
  return found;
}

/** A colour, a length or a duration as Flutter takes it. */
export function tokenLiteral(value: unknown, keys: string[] = []): Code | undefined {
  if (typeof value !== "string" && typeof value !== "number") return undefined;
  const [, amount, unit] = /^(-?\d{1,9}(?:\.\d+)?) ?(px|dp|ms)?$/.exec(String(value)) ?? [];
  const isDuration = unit === "ms" || (!unit && keys.some((key) => /^durations?$/.test(key)));
  if (amount && isDuration) return construct("Duration", { milliseconds: String(Math.round(Number(amount))) });
  if (amount) return keys.at(-1) === "weight" ? String(Number(amount)) : doubleLiteral(Number(amount));
  const [, rgb, alpha = "ff"] = /^(#[\da-f]{6}|#[\da-f]{3})([\da-f]{2})?$/i.exec(String(value)) ?? [];
  const hex = rgb && parseColor(rgb);
  return hex ? colorLiteral(hex, alpha) : undefined;
}

export function valueLiteral(value: unknown): Code {
  if (Array.isArray(value)) return listOf(value.map(valueLiteral));
  if (typeof value === "boolean" || Number.isSafeInteger(value)) return String(value);
  return typeof value === "number" && Number.isFinite(value) ? doubleLiteral(value) : stringLiteral(String(value));
}
