const ROOT_FONT_SIZE = 16;

function measure(value: unknown, units: Record<string, number>): number | undefined {
  if (typeof value === "number") return Number.isFinite(value) && value >= 0 ? value : undefined;
  const match = typeof value === "string" ? /^(\d+(?:\.\d+)?|\.\d+)\s*([a-z%]*)$/i.exec(value.trim()) : null;
  if (!match) return undefined;
  const factor = match[2] ? new Map(Object.entries(units)).get(match[2].toLowerCase()) : 1;
  return factor === undefined ? undefined : Math.round(Number(match[1]) * factor * 1000) / 1000;
}

export function toPixels(value: unknown): number | undefined {
  return measure(value, { px: 1, rem: ROOT_FONT_SIZE, em: ROOT_FONT_SIZE, pt: 4 / 3 });
}

export function toMilliseconds(value: unknown): number | undefined {
  return measure(value, { ms: 1, s: 1000 });
}

/** As in CSS, a small bare number is a multiple of the font's size. */
export function toLineHeight(value: unknown, fontSize: number): number | undefined {
  const height = measure(value, { px: 1, rem: ROOT_FONT_SIZE, pt: 4 / 3, em: fontSize, "%": fontSize / 100 });
  return height !== undefined && height < 4 ? Math.round(height * fontSize * 100) / 100 : height;
}

/** A shadow or an easing, provided that it can neither end its declaration nor fetch anything. */
export function toCssValue(value: unknown): string | undefined {
  if (typeof value !== "string" || !/^[\w\s#%.,()/+-]+$/.test(value) || /url\s*\(/i.test(value)) return undefined;
  let depth = 0;
  for (const character of value) {
    if (character === "(") depth++;
    if (character === ")" && --depth < 0) return undefined;
  }
  return depth === 0 ? value.trim().replace(/\s+/g, " ") || undefined : undefined;
}

/** Whether a token's name can be part of a Tailwind class. */
export function isTokenName(name: string): boolean {
  return /^[a-z0-9][\w-]*$/i.test(name);
}
