/**
 * Cuts Markdown where a block certainly ends, so that while a reply streams only its last block is parsed again.
 * A cut falls before an unindented line that follows a blank one, outside fences, and not before a list item.
 */
export function splitBlocks(markdown: string): string[] {
  const blocks: string[] = [];
  let block = "";
  let fence = "";
  for (const line of markdown.split(/(?<=\n)/)) {
    if (!fence && block.endsWith("\n\n") && /^[^\s\d*+-]|^\*\*/.test(line)) {
      blocks.push(block);
      block = "";
    }
    block += line;
    const mark = /^\s*(`{3,}|~{3,})/.exec(line)?.[1];
    if (!fence) fence = mark ?? "";
    else if (mark?.startsWith(fence) && line.trim() === mark) fence = "";
  }
  return [...blocks, block];
}
