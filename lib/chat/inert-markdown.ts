import { fromMarkdown } from "mdast-util-from-markdown";

interface Node {
  type: string;
  children?: Node[];
  position?: { start: { offset?: number }; end: { offset?: number } };
}

const LIVE = new Set(["html", "image", "imageReference"]);

const liveNodes = (node: Node): Node[] => (LIVE.has(node.type) ? [node] : (node.children ?? []).flatMap(liveNodes));

function disarm(text: string, { position }: Node): string {
  const [start, end] = [position?.start.offset ?? 0, position?.end.offset ?? text.length];
  const inert = text.slice(start, end).replaceAll("<", "&lt;").replaceAll("![", "Image: [");
  return text.slice(0, start) + inert + text.slice(end);
}

/** A reply that was stopped inside a code block would take in all that follows it. */
function closeFence(text: string): string {
  const last = fromMarkdown(`${text}\n\nafter`).children.at(-1);
  const fence = last?.type === "code" && /`{3,}|~{3,}/.exec(text.slice(last.position?.start.offset))?.[0];
  return fence ? `${text}\n${fence}` : text;
}

/** A model's Markdown as the page shows it, for any viewer: HTML is text, an image is a link, and code is untouched. */
export function inertMarkdown(markdown: string): string {
  // The parser's offsets do not count a byte order mark.
  const text = markdown.replace(/^\uFEFF+/, "");
  const inert = liveNodes(fromMarkdown(text)).reduceRight(disarm, text);
  // What was inside HTML is read as Markdown now, so it is looked at again.
  return inert === text ? closeFence(text) : inertMarkdown(inert);
}
