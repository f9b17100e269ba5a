import { cached } from "../model/words";

/** `name`, or `name` with the first number that makes it free. It is then added to `taken`. */
export function claim(name: string, taken: Set<string>): string {
  let free = name;
  for (let number = 2; taken.has(free); number++) free = `${name}${number}`;
  taken.add(free);
  return free;
}

const plainText = cached((description) => {
  const [paragraph = ""] = description
    .trim()
    .slice(0, 1000)
    .split(/\n\s*(?:\n|[-*|] )/);
  return paragraph
    .replace(/!?\[([^\]]*)\]\([^)]*\)/g, "$1")
    .replace(/<\/?(?:a|b|br|code|em|i|p|strong|span|div|ul|li)\b[^>]*>/gi, " ")
    .replace(/\*\*|`|^#+ /g, "")
    .replace(/\s+/g, " ")
    .trim()
    .replace(/^[a-z](?=[a-z]* )/, (letter) => letter.toUpperCase());
});

/** The start of a description, without its Markdown and HTML, in whole sentences where it can be. */
export function summarize(description: string | undefined, limit: number): string | undefined {
  const text = plainText(description ?? "");
  if (text.length <= limit) return text || undefined;
  const start = text.slice(0, limit + 1);
  const sentences = /^.{20,}(?<!\b(?:e\.g|i\.e|etc))[.!?。](?= )/.exec(start)?.[0];
  return sentences ?? `${start.replace(/[\s,;:]+\S*$/, "").toWellFormed()}…`;
}

const bare = cached((text) => text.toLowerCase().replace(/\b(?:the|an?)\b|[\s._-]+/g, ""));

/** Whether a description only repeats a label, as "The name of the pet." does "Name". */
export function restates(description: string, label: string): boolean {
  return bare(description.replace(/ of (the|an?|this) \w+( \w+)?\.?$/, "")) === bare(label);
}
