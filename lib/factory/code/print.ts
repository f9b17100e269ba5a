const LINE_WIDTH = 120;

/** Items between brackets: on one line if they fit, and else one to a line. */
interface Group {
  items: Code[];
  /** The opening, separator and closing on one line. */
  flat: Punctuation;
  /** The same when broken, with what follows the last item and what leads each. */
  broken: [...Punctuation, last: string, lead?: string];
  /** On one line; infinite for a group that always breaks. */
  width: number;
}

type Punctuation = [open: string, separator: string, close: string];

/** Source text whose line breaks are not chosen yet. An array is a concatenation. */
export type Code = string | Group | Code[];

function widthOf(code: Code): number {
  if (typeof code === "string") return code.length;
  if (!Array.isArray(code)) return code.width;
  let width = 0;
  for (const part of code) width += widthOf(part);
  return width;
}

export function group(items: Code[], flat: Punctuation | undefined, broken: Group["broken"]): Code {
  if (!flat) return { items, flat: ["", "", ""], broken, width: Infinity };
  const [open, separator, close] = flat;
  const width = open.length + widthOf(items) + separator.length * (items.length - 1) + close.length;
  return { items, flat, broken, width };
}

function printFlat(code: Code): string {
  if (typeof code === "string") return code;
  return Array.isArray(code) ? joined(code, "") : code.flat[0] + joined(code.items, code.flat[1]) + code.flat[2];
}

function joined(parts: Code[], separator: string): string {
  let text = "";
  for (let index = 0; index < parts.length; index++)
    text += (index > 0 ? separator : "") + printFlat(parts[index] ?? "");
  return text;
}

/** How much of `parts`, from `start` on, must share the present line: all up to the first place that can break. */
function widthToBreak(parts: Code[], start: number, after: number): number {
  let width = 0;
  for (let index = start; index < parts.length; index++) {
    const part = parts[index] ?? "";
    if (typeof part === "string") width += part.length;
    else if (Array.isArray(part)) return width + widthToBreak(part, 0, widthToBreak(parts, index + 1, after));
    else return width + part.broken[0].length;
  }
  return width + after;
}

/** Lays code out as Prettier would at a width of 120, in one pass. */
export function print(code: Code, step = "  "): string {
  let text = "";
  let column = 0;

  function write(piece: string): void {
    text += piece;
    column += piece.length;
  }

  function newLine(indent: string): void {
    text += `\n${indent}`;
    column = indent.length;
  }

  function visit(node: Code, indent: string, after: number): void {
    if (typeof node === "string") return write(node);
    if (Array.isArray(node)) {
      for (let index = 0; index < node.length; index++) {
        const part = node[index] ?? "";
        visit(part, indent, typeof part === "string" ? 0 : widthToBreak(node, index + 1, after));
      }
      return;
    }
    if (column + node.width + after <= LINE_WIDTH) return write(printFlat(node));
    const [open, separator, close, last, lead = ""] = node.broken;
    const inner = indent + step;
    write(open);
    for (const [index, item] of node.items.entries()) {
      const end = index === node.items.length - 1 ? last : separator;
      newLine(item === "" ? "" : inner);
      write(lead);
      visit(item, inner + " ".repeat(lead.length), end.length);
      write(end);
    }
    if (close === "") return;
    newLine(indent);
    write(close);
  }

  visit(code, "", 0);
  return text;
}
