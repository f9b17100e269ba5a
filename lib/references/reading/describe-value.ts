import { isObject } from "../session/session";

/** A finding's value in one line: a scale as its sizes, and shadows by their number. */
export function describeValue(value: unknown): string {
  if (typeof value !== "object" || value === null) return String(value);
  const steps = Object.values(value).map((step) => (isObject(step) ? step.fontSize : step));
  if (steps.every((step) => typeof step === "number")) return `${steps.join(", ")} px`;
  return `${steps.length} ${steps.length === 1 ? "level" : "levels"}`;
}
