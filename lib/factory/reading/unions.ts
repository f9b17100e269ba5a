import { isScalar } from "../model/resolve";
import type { ValueType, Variant } from "../model/values";
import { enumType } from "./scalars";

const KIND_LABELS: Partial<Record<ValueType["kind"], string>> = {
  string: "Text",
  number: "Number",
  boolean: "Yes or no",
  enum: "Choice",
  array: "List",
  file: "File",
  map: "Keys and values",
};

/** A choice among plain values is one plain input, so long as one of them can hold the rest. */
function mergeScalars(variants: Variant[]): ValueType | undefined {
  const types = variants.map(({ type }) => type);
  if (!types.every(isScalar)) return undefined;
  if (types.every((type) => type.kind === "enum")) {
    const options = variants.flatMap(({ label, type }) =>
      type.kind !== "enum"
        ? []
        : type.options.map((option) => (type.options.length === 1 && label ? { ...option, label } : option)),
    );
    return enumType(
      options.map(({ value }) => value),
      options.map(({ label }) => label),
    );
  }
  const strings = types.filter((type) => type.kind === "string");
  const freeText = strings.find(({ pattern, format }) => !pattern && !format);
  if (freeText) return freeText;
  const numbers = types.filter((type) => type.kind === "number");
  if (numbers.length > 0 && numbers.length + strings.length === types.length) {
    return numbers.find(({ integer }) => !integer) ?? numbers[0];
  }
  return strings.length === types.length ? { kind: "string" } : undefined;
}

/** `variants` may have empty labels, where the document gives neither a title nor a name. */
export function unionType(variants: Variant[], discriminator: string | undefined): ValueType {
  const known = variants.filter(({ type }) => type.kind !== "unknown");
  if (known.length < 2) return known[0]?.type ?? { kind: "unknown" };
  const merged = mergeScalars(known);
  if (merged) return merged;
  const taken = new Set<string>();
  const labelled = known.map((variant, index) => {
    const wanted = variant.label || KIND_LABELS[variant.type.kind] || `Option ${index + 1}`;
    const label = taken.has(wanted) ? `${wanted} ${index + 1}` : wanted;
    taken.add(label);
    return { ...variant, label };
  });
  return { kind: "union", discriminator, variants: labelled };
}
