const PIXELS_PER_UNIT = new Map(Object.entries({ "": 1, px: 1, dp: 1, sp: 1, rem: 16, em: 16, pt: 4 / 3 }));
const LONGEST_EXPRESSION = 500;

const FUNCTIONS = new Map<string, (...values: number[]) => number>([
  ["(", (value = Number.NaN) => value],
  ["calc(", (value = Number.NaN) => value],
  ["round(", Math.round],
  ["floor(", Math.floor],
  ["ceil(", Math.ceil],
  ["min(", Math.min],
  ["max(", Math.max],
  ["roundto(", (value = Number.NaN, digits = 0) => Math.round(value * 10 ** digits) / 10 ** digits],
  // A fluid size is taken at its largest, which is what a desktop shows.
  ["clamp(", (...values) => values[2] ?? Number.NaN],
]);

/** The pixels that a length or a sum of lengths comes to: "1rem", "4 * 2", "calc(8px - 2px)", "roundTo(16*1.25^2)". */
export function evaluatePixels(expression: string): number | undefined {
  if (expression.length > LONGEST_EXPRESSION) return undefined;
  const pieces: string[] = expression.toLowerCase().match(/[a-z]*\(|\d*\.?\d+[a-z%]*|\S/g) ?? [];
  const take = (piece: string) => pieces[0] === piece && Boolean(pieces.shift());

  function operand(): number {
    if (take("-")) return -operand();
    const piece = pieces.shift() ?? "";
    const apply = FUNCTIONS.get(piece);
    if (!apply) return Number.parseFloat(piece) * (PIXELS_PER_UNIT.get(piece.replace(/^[\d.]+/, "")) ?? Number.NaN);
    const values = [sum()];
    while (take(",")) values.push(sum());
    return take(")") ? apply(...values) : Number.NaN;
  }

  function power(): number {
    const base = operand();
    return take("^") ? base ** power() : base;
  }

  function product(): number {
    let value = power();
    while (pieces[0] === "*" || pieces[0] === "/") value = pieces.shift() === "*" ? value * power() : value / power();
    return value;
  }

  function sum(): number {
    let value = product();
    while (pieces[0] === "+" || pieces[0] === "-")
      value = pieces.shift() === "+" ? value + product() : value - product();
    return value;
  }

  const value = sum();
  return pieces.length === 0 && Number.isFinite(value) ? value : undefined;
}

/** A sum as its result, so that it stays one term inside the next sum. Any other text is given back as it is. */
export function settleArithmetic(text: string): string {
  const pixels = /[*/^+]| - /.test(text) ? evaluatePixels(text) : undefined;
  return pixels === undefined ? text : `${Number(pixels.toFixed(6))}${/\d[a-z]/i.test(text) ? "px" : ""}`;
}
