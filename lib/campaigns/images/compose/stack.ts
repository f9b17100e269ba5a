import { type Box, bottomOf, type Grid, rightOf, union } from "../geometry";
import { CAP_HEIGHT, fitBlock, fitLine, placeBlock, type PlacedLine, type TextBlock } from "../text/block";
import { EM } from "../text/font-file";
import type { Paragraph } from "../text/paragraph";
import type { Logo } from "./logo";

/** What an ad says and shows, apart from its picture. */
export interface Content {
  headline: Paragraph;
  cta: Paragraph;
  /** The brand's name: its wordmark where there is no logo, or the words beside a logo that is only a symbol. */
  name?: Paragraph;
  logo?: Logo;
}

export interface Signature {
  box: Box;
  logo?: Box;
  name?: PlacedLine;
}

export interface Button {
  box: Box;
  label: PlacedLine;
  arrow?: Box;
}

/** The content in place. */
export interface Stack {
  signature?: Signature;
  lines: PlacedLine[];
  button?: Button;
  bounds: Box;
}

export interface StackOptions {
  /** 0 for flush left, 0.5 for centred and 1 for flush right. */
  align: number;
  /** Where spare height goes: `spread` keeps the signature at the top and centres the rest. */
  anchor: "top" | "center" | "bottom" | "spread";
  /** The headline's largest size, in units. */
  maxSize: number;
  /** Leaves room for a strip behind each line. */
  onStrips?: boolean;
}

/** Something measured, and waiting for its top left corner. */
interface Part<T> {
  width: number;
  height: number;
  at(x: number, y: number): T;
}

/** A strip's padding beside its line, as a multiple of the type size. */
export const STRIP_PADDING = 0.3;
export const STRIP_LEADING = 1.32;

/** Centres one line's capitals on `middle`, which looks right whether or not it has descenders. */
function centreLine(block: TextBlock, x: number, middle: number): PlacedLine {
  const y = middle - ((block.ascent - CAP_HEIGHT / 2) * block.size) / EM;
  return placeBlock(block, { x, y, width: block.width }, 0)[0]!;
}

function signaturePart({ logo, name, headline }: Content, room: number, height: number): Part<Signature> | undefined {
  if (!logo && !name) return undefined;
  // A long logo is set lower and a tall one higher, so that all have about the same weight.
  const logoHeight = logo ? Math.min(height * Math.min(1.35, 1.5 / logo.aspect ** 0.3), room / logo.aspect) : 0;
  const logoWidth = logoHeight * (logo?.aspect ?? 0);
  const gap = logo && name ? height * 0.36 : 0;
  const words = name && fitLine(name, { width: room - logoWidth - gap, height, maxSize: height * (logo ? 0.86 : 1) });
  const size = { width: logoWidth + gap + (words?.width ?? 0), height: Math.max(logoHeight, words ? height : 0) };
  return {
    ...size,
    at(x, y) {
      const [logoX, nameX] = headline.rightToLeft ? [x + size.width - logoWidth, x] : [x, x + logoWidth + gap];
      return {
        box: { x, y, ...size },
        logo: logo && { x: logoX, y: y + (size.height - logoHeight) / 2, width: logoWidth, height: logoHeight },
        name: words && centreLine(words, nameX, y + size.height / 2),
      };
    },
  };
}

function buttonPart({ cta }: Content, room: number, height: number): Part<Button> | undefined {
  if (!cta.text) return undefined;
  const isSmall = height < 44;
  const padding = height * (isSmall ? 0.38 : 0.48);
  const [arrow, gap] = isSmall ? [0, 0] : [height * 0.3, height * 0.2];
  const chrome = 2 * padding + gap + arrow;
  const label = fitLine(cta, { width: room - chrome, height: height * 0.62, maxSize: height * (isSmall ? 0.43 : 0.4) });
  const width = label.width + chrome;
  return {
    width,
    height,
    at(x, y) {
      const [labelX, arrowX] = cta.rightToLeft ? [padding + arrow + gap, padding] : [padding, width - padding - arrow];
      return {
        box: { x, y, width, height },
        label: centreLine(label, x + labelX, y + height / 2),
        arrow: isSmall ? undefined : { x: x + arrowX, y: y + (height - arrow) / 2, width: arrow, height: arrow },
      };
    },
  };
}

function stackOf(parts: Omit<Stack, "bounds">): Stack {
  const boxes = [parts.signature, ...parts.lines, parts.button].flatMap((part) => (part ? [part.box] : []));
  return { ...parts, bounds: union(boxes) };
}

/** Signature, headline and button, one above another. The headline takes whatever height the others leave. */
export function layColumn(
  content: Content,
  box: Box,
  grid: Grid,
  { align, anchor, maxSize, onStrips }: StackOptions,
): Stack {
  const unit = Math.min(grid.unit, box.height / 44);
  const signature = signaturePart(content, box.width * 0.8, 5.2 * unit);
  const button = buttonPart(content, box.width, 9.4 * unit);
  const gap = (onStrips ? 6.4 : 5.2) * unit;
  const [above, below] = [signature ? signature.height + gap : 0, button ? button.height + gap * 0.8 : 0];
  const reserve = onStrips ? Math.min(maxSize * grid.unit, box.width / 6) * STRIP_PADDING : 0;
  const block = fitBlock(content.headline, {
    width: box.width - 2 * reserve,
    height: box.height - (above || reserve) - (below || reserve),
    maxSize: onStrips ? reserve / STRIP_PADDING : maxSize * grid.unit,
    leading: onStrips ? STRIP_LEADING : undefined,
  });
  const padding = onStrips ? block.size * STRIP_PADDING : 0;
  const spare = box.height - (above || padding) - block.height - (below || padding);
  const lead = spare * { top: 0, center: 0.5, spread: 0.5, bottom: 1 }[anchor];
  const top = box.y + lead + (above || padding);
  const leftOf = ({ width }: { width: number }) => box.x + (box.width - width) * align;
  return stackOf({
    signature: signature?.at(leftOf(signature), box.y + (anchor === "spread" ? 0 : lead)),
    lines: placeBlock(block, { x: box.x + padding, y: top, width: box.width - 2 * padding }, align),
    button: button?.at(leftOf(button), top + block.height + below - button.height),
  });
}

/**
 * The headline, and under it one row with the signature and the button, which leaves more height to a photograph.
 * With `spread`, the headline is at the top of the box and the row at its foot.
 */
export function layCompact(content: Content, box: Box, grid: Grid, options: StackOptions): Stack {
  const { align, anchor, maxSize } = options;
  const { unit } = grid;
  const button = buttonPart(content, box.width * 0.52, 8.6 * unit);
  const signature = signaturePart(content, box.width - (button ? button.width + 4 * unit : 0), 4.8 * unit);
  const rowHeight = Math.max(button?.height ?? 0, signature?.height ?? 0);
  const below = rowHeight && rowHeight + 3 * unit;
  const height = Math.min(box.height - below, maxSize * unit * (content.headline.text.length > 60 ? 2.8 : 2.1));
  const block = fitBlock(content.headline, { width: box.width, height, maxSize: maxSize * unit });
  const spare = box.height - block.height - below;
  const top = box.y + (anchor === "bottom" ? spare : 0);
  const middle = bottomOf(box) - (anchor === "top" ? spare : 0) - rowHeight / 2;
  const place = <T>(part: Part<T> | undefined, side: number) =>
    part?.at(box.x + (box.width - part.width) * side, middle - part.height / 2);
  return stackOf({
    signature: place(signature, align),
    lines: placeBlock(block, { ...box, y: top }, align),
    button: place(button, signature ? 1 - align : align),
  });
}

/** For a low banner: the signature over the headline, and the button at the far end. */
export function layRow(content: Content, box: Box): Stack {
  const align = content.headline.rightToLeft ? 1 : 0;
  const button = buttonPart(content, box.width * 0.36, Math.min(box.width * 0.095, Math.max(26, box.height * 0.56)));
  const width = box.width - (button ? button.width + Math.max(12, box.width * 0.04) : 0);
  const x = align ? rightOf(box) - width : box.x;
  const signature = signaturePart(content, width * 0.7, Math.max(10, Math.min(box.height * 0.22, box.width * 0.045)));
  const above = signature ? signature.height + box.height * 0.14 : 0;
  const block = fitBlock(content.headline, { width, height: box.height - above, maxSize: box.height * 0.55 });
  const top = box.y + (box.height - above - block.height) / 2;
  return stackOf({
    signature: signature?.at(x + (width - signature.width) * align, top),
    lines: placeBlock(block, { x, y: top + above, width }, align),
    button: button?.at(align ? box.x : rightOf(box) - button.width, (box.y + bottomOf(box) - button.height) / 2),
  });
}
