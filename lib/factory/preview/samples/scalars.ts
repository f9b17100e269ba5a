import type { Scalar, ValueType } from "../../model/values";
import { dateOf, inventText, luckOf, type Wanted } from "./text";

type NumberType = Extract<ValueType, { kind: "number" }>;

/** The usual range of a number, by its field's name. */
const RANGES: [name: RegExp, least: number, most: number][] = [
  [/\byear$/, 2012, 2026],
  [/\b(lat|latitude)$/, 35, 55],
  [/\b(lng|lon|longitude)$/, -120, 15],
  [/\b(rating|stars|priority|level|rank|quantity|qty)$/, 1, 5],
  [/\bport$/, 8000, 8090],
  [/\bage$/, 18, 70],
  [/\bcents$/, 500, 25_000],
  [/\b(price|amount|total|cost|balance|fee|budget)$/, 8, 240],
  [/\b(size|bytes)$/, 20_000, 4_000_000],
  [/\b(ms|millis|milliseconds)$/, 90_000, 300_000],
  [/\b(percent|percentage|progress|score)$/, 10, 100],
];

function inventNumber(type: NumberType, wanted: Wanted): number {
  const { name, index, example, isKey } = wanted;
  if (type.unixTime) return dateOf(wanted).getTime() / 1000;
  const step = type.multipleOf ?? (type.integer ? 1 : 0.01);
  const floor = Math.max(type.minimum ?? -Infinity, (type.exclusiveMinimum ?? -Infinity) + step);
  const ceiling = Math.min(type.maximum ?? Infinity, (type.exclusiveMaximum ?? Infinity) - step);
  if (isKey || /\b(id|number|index)$/.test(name)) return Math.min(Math.max(floor, 1) + index, ceiling);

  const near = typeof example === "number" && example > 0 ? [example / 2, example * 1.5] : undefined;
  const named = RANGES.find(([pattern]) => pattern.test(name))?.slice(1) as number[] | undefined;
  const [usualLeast = 1, usualMost = 40] = named ?? near ?? [];
  const isApart = usualLeast > ceiling || usualMost < floor;
  const least = Math.max(floor, isApart ? Math.min(ceiling - 40, Math.max(floor, 0)) : usualLeast);
  const most = Math.min(ceiling, isApart ? least + 40 : usualMost);
  const [first, last] = [Math.ceil(least / step), Math.floor(most / step)];
  return Number(((first + (luckOf(wanted) % Math.max(1, last - first + 1))) * step).toFixed(6));
}

export function inventScalar(type: ValueType, wanted: Wanted): Scalar | undefined {
  const luck = luckOf(wanted);
  switch (type.kind) {
    case "string":
      return inventText(type, wanted);
    case "number":
      return inventNumber(type, wanted);
    case "boolean":
      return /active|enabled|visible|valid|verified|success|\bok$/.test(wanted.name) ? luck % 6 > 0 : luck % 4 === 0;
    case "enum": {
      // "all" is a filter's word, and no record's.
      const values = type.options.map(({ value }) => value).filter((value) => !/^(all|any|)$/i.test(String(value)));
      const start = luckOf({ ...wanted, index: 0 });
      return values[(start + wanted.index) % values.length] ?? type.options[0]?.value;
    }
    default:
      return undefined;
  }
}

/** A form that is not JSON sends everything as text. */
export function coerce(type: ValueType, value: unknown): unknown {
  if (value instanceof Blob) return value instanceof File ? value.name : "file";
  if (typeof value !== "string") return value;
  if (type.kind === "boolean") return value === "true";
  if (type.kind === "enum") return type.options.find((option) => String(option.value) === value)?.value ?? value;
  return type.kind === "number" && value.trim() !== "" && Number.isFinite(Number(value)) ? Number(value) : value;
}
