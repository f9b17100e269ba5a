export interface TextRules {
  minLength?: number;
  maxLength?: number;
  pattern?: string;
  format?: string;
}

export interface NumberRules {
  integer?: boolean;
  min?: number;
  max?: number;
  above?: number;
  below?: number;
  step?: number;
}

export interface CountRules {
  minItems?: number;
  maxItems?: number;
}

const FORMATS: Record<string, [test: (text: string) => boolean, message: string]> = {
  email: [(text) => /^[^\s@]+@[^\s@]+$/.test(text), "Enter an email address, such as name@example.com."],
  uri: [(text) => URL.canParse(text), "Enter a full address, such as https://example.com."],
  uuid: [
    (text) => /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i.test(text),
    "Enter a UUID: 32 digits and letters in five groups.",
  ],
  ipv4: [(text) => /^(\d{1,3}\.){3}\d{1,3}$/.test(text), "Enter an address such as 192.0.2.1."],
};

/** Patterns are written for many engines: those with Unicode classes need a flag that the others cannot bear. */
export function fitsPattern(text: string, pattern: string): boolean {
  try {
    return new RegExp(pattern, /\\p\{/i.test(pattern) ? "u" : "").test(text);
  } catch {
    return true;
  }
}

export function checkText(text: string, { minLength = 0, maxLength = Infinity, pattern, format = "" }: TextRules) {
  const { length } = Array.from(text);
  const [fitsFormat, formatMessage] = FORMATS[format] ?? [];
  if (length < minLength) return `Use at least ${minLength} characters.`;
  if (length > maxLength) return `Use at most ${maxLength} characters.`;
  if (fitsFormat && !fitsFormat(text)) return formatMessage;
  return pattern && !fitsPattern(text, pattern) ? `This must match the pattern ${pattern}` : undefined;
}

export function checkNumber(text: string, { integer, min, max, above, below, step }: NumberRules) {
  const value = Number(text);
  if (!Number.isFinite(value)) return "Enter a number.";
  if (integer && !Number.isInteger(value)) return "Enter a whole number.";
  if (min !== undefined && value < min) return `Enter ${min} or more.`;
  if (max !== undefined && value > max) return `Enter ${max} or less.`;
  if (above !== undefined && value <= above) return `Enter more than ${above}.`;
  if (below !== undefined && value >= below) return `Enter less than ${below}.`;
  return step && Math.abs(value / step - Math.round(value / step)) > 1e-6 ? `Enter a multiple of ${step}.` : undefined;
}

export function checkCount(count: number, { minItems = 0, maxItems = Infinity }: CountRules) {
  if (count < minItems) return `Give at least ${minItems}.`;
  return count > maxItems ? `Give at most ${maxItems}.` : undefined;
}
