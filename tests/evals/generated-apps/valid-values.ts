import RandExp from "randexp";
import type { Scalar, ValueType } from "../../../lib/factory/model/schema";

const BY_FORMAT: Record<string, string> = {
  email: "ada@example.com",
  uri: "https://example.com/a",
  url: "https://example.com/a",
  uuid: "3f2b8c1e-7a4d-4e6f-9b1a-2c3d4e5f6a7b",
  ipv4: "192.0.2.1",
  ipv6: "2001:db8::1",
  hostname: "example.com",
  date: "2024-05-06",
  "date-time": "2024-05-06T07:08:00Z",
  time: "07:08:00",
  duration: "P1D",
  byte: "YWJj",
};

const texts = new Map<string, string>();

function validText({
  format = "",
  pattern = "",
  minLength = 1,
  maxLength = 200,
}: Extract<ValueType, { kind: "string" }>) {
  const rule = new RegExp(pattern, /\\p\{/i.test(pattern) ? "u" : "");
  const fits = (text: string) =>
    rule.test(text) && text.length >= Math.max(minLength, 1) && text.length <= maxLength && text === text.trim();
  const plain = BY_FORMAT[format] ?? "sample".padEnd(minLength, "x").slice(0, maxLength);
  const guess = [plain, "1".padEnd(minLength, "0")].find(fits);
  if (guess) return guess;
  const generator = new RandExp(pattern);
  let seed = 1;
  generator.randInt = (from, to) => from + ((seed = (seed * 48_271) % 2_147_483_647) % (to - from + 1));
  generator.max = minLength + 8;
  return Array.from({ length: 200 }, () => generator.gen()).find(fits) ?? plain;
}

/** A value that suits a plain type. */
export function validValue(type: ValueType): Scalar {
  if (type.kind === "string") {
    const key = JSON.stringify(type);
    if (!texts.has(key)) texts.set(key, validText(type));
    return texts.get(key) ?? "";
  }
  if (type.kind === "enum") return type.options[0]!.value;
  if (type.kind === "boolean") return true;
  if (type.kind === "array") return validValue(type.items);
  if (type.kind === "union") return validValue(type.variants[0]!.type);
  if (type.kind !== "number") return "sample";
  const least = Math.max(type.minimum ?? 1, (type.exclusiveMinimum ?? 0) + 1, 1);
  const value = Math.min(
    least,
    type.maximum ?? Infinity,
    (type.exclusiveMaximum ?? Infinity) - (type.integer ? 1 : 0.5),
  );
  return type.multipleOf ? Math.ceil(value / type.multipleOf) * type.multipleOf : value;
}

/** JSON in which each text and number type carries a `valid` value, for the script that fills forms in. */
export function withValidValues(data: unknown): string {
  return JSON.stringify(data, (_, value) =>
    value?.kind === "string" || value?.kind === "number" ? { ...value, valid: validValue(value) } : value,
  );
}
