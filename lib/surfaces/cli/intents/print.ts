import type { Problem } from "@/lib/intents/schemas";
import type { Action, Step } from "./decide";

/** Names and messages quote files, which must not be able to steer the terminal. */
export const printable = (text: string) => text.replace(/\p{Cc}/gu, " ");

export const count = (number: number, noun: string) => `${number} ${noun}${number === 1 ? "" : "s"}`;

export const problemLine = ({ path, line, severity, message }: Problem) =>
  printable(`${path}${line ? `:${line}` : ""}: ${severity}: ${message}`);

const DONE: Record<Action, string> = {
  upload: "uploaded",
  download: "downloaded",
  "delete here": "deleted here",
  "delete on server": "deleted on server",
  conflict: "conflict",
};

export function stepLine({ path, action }: Step, isDryRun = false): string {
  if (action !== "conflict") return `${isDryRun ? `would ${action}` : DONE[action]}: ${path}`;
  const cure = `The server's side is in ${path}.conflict: merge it into your file, then delete it.`;
  return `conflict: ${path} differs on the two sides.${isDryRun ? "" : ` ${cure}`}`;
}

export function tally(steps: Step[]): string {
  const parts = Array.from(
    Map.groupBy(steps, ({ action }) => action),
    ([action, { length }]) => (action === "conflict" ? count(length, "conflict") : `${length} ${DONE[action]}`),
  );
  return parts.join(", ") || "nothing to do";
}
