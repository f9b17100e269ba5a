import type { ToolInfo } from "@/lib/chat/core";
import type { ToolCall } from "@/lib/chat/schemas";

/** The ids at the top of a call's result, such as its campaignId. */
export function idsIn({ outcome }: ToolCall): [string, string][] {
  const fields: [string, unknown][] = Object.entries(outcome?.result ?? {});
  return fields.filter((field): field is [string, string] => field[0].endsWith("Id") && typeof field[1] === "string");
}

/** The ids that a tool requires, as the conversation last saw them, so that nobody has to copy one by hand. */
export function knownIds({ parameters }: ToolInfo, calls: ToolCall[]): Record<string, string> {
  const seen = calls.flatMap(idsIn);
  return Object.fromEntries(seen.filter(([key]) => parameters.some(({ name, required }) => required && name === key)));
}

/** The start of a tool's command, with those ids in place. */
export function commandFor(tool: ToolInfo, calls: ToolCall[]): string {
  const ids = Object.entries(knownIds(tool, calls)).map(([name, value]) => `${name}=${value} `);
  return `/${tool.name} ${ids.join("")}`;
}
