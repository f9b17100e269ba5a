import { inertMarkdown } from "./inert-markdown";
import { STOP_REASONS } from "./reply";
import type { ToolCall, Transcript, Turn } from "./schemas";

/** A fence longer than any run of backticks inside it, so that the text stays text. */
function fenced(text: string, language: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}${language}\n${text}\n${fence}`;
}

const literal = (text: string) => text.replace(/[\\`*_[\]<>#|~&]/g, "\\$&");
const json = (value: unknown) => fenced(JSON.stringify(value, null, 2), "json");

function callBlocks({ name, args, outcome }: ToolCall): string[] {
  const output = outcome ? [outcome.isError ? "Error:" : "Output:", json(outcome.result)] : [];
  return [`### Tool: ${literal(name)}`, "Input:", json(args), ...output];
}

function turnBlocks({ message, attachments, model, reply }: Turn): string[] {
  const ending = reply.failure?.message ?? (reply.stopped && STOP_REASONS[reply.stopped]);
  return [
    "## You",
    literal(message).replaceAll("\n", "  \n"),
    ...attachments.map(({ name }) => `Attached: ${literal(name)}`),
    model ? `## Assistant (${literal(model)})` : "## Command",
    inertMarkdown(reply.text),
    ...reply.calls.flatMap(callBlocks),
    ending ? `*${literal(ending)}*` : "",
  ];
}

export function toMarkdown({ title, turns }: Transcript): string {
  return `${[`# ${literal(title)}`, ...turns.flatMap(turnBlocks)].filter(Boolean).join("\n\n")}\n`;
}
