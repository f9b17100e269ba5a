const DAY = /^\d{4}-\d{2}-\d{2}$/;
const MOMENT = /^\d{4}-\d{2}-\d{2}[T ]\d{2}:\d{2}/;
const BYTE_UNITS = ["byte", "kilobyte", "megabyte", "gigabyte", "terabyte"];

const dayFormat = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });
const momentFormat = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
const numberFormat = new Intl.NumberFormat(undefined, { maximumFractionDigits: 10 });
const moneyFormat = new Intl.NumberFormat(undefined, { minimumFractionDigits: 2, maximumFractionDigits: 10 });

export function looksLikeDate(value: unknown): boolean {
  return typeof value === "string" && (DAY.test(value) || MOMENT.test(value));
}

function toDate(value: unknown): Date {
  // A number counts seconds, unless it is too large for that.
  if (typeof value === "number") return new Date(value < 1e11 ? value * 1000 : value);
  // A day has no time zone: read as UTC, it would be the day before in the west.
  return new Date(DAY.test(String(value)) ? `${value}T00:00` : String(value));
}

/** Empty for the zero that some servers send in place of null. */
export function formatDate(value: unknown, withTime: boolean): string {
  const date = toDate(value);
  // Date would also accept "Room 1", so a text must at least hold a year.
  if (Number.isNaN(date.getTime()) || (typeof value === "string" && !/\d{4}/.test(value))) return String(value);
  if (date.getTime() === 0 || date.getUTCFullYear() <= 1) return "";
  return (withTime && !DAY.test(String(value)) ? momentFormat : dayFormat).format(date);
}

export function formatNumber(value: unknown): string {
  return typeof value === "number" || typeof value === "bigint" ? numberFormat.format(value) : String(value);
}

export function formatMoney(value: unknown): string {
  return typeof value === "number" ? moneyFormat.format(value) : String(value);
}

export function formatBytes(value: unknown): string {
  const bytes = Number(value);
  if (!Number.isFinite(bytes)) return String(value);
  const power = Math.min(Math.floor(Math.log10(Math.max(bytes, 1)) / 3), BYTE_UNITS.length - 1);
  const unitDisplay = power === 0 ? "long" : "short";
  const style = { style: "unit", unit: BYTE_UNITS[power], unitDisplay, maximumFractionDigits: 1 } as const;
  return (bytes / 1000 ** power).toLocaleString(undefined, style);
}

export function isWebUrl(value: unknown): value is string {
  return typeof value === "string" && /^https?:\/\/\S+$/i.test(value);
}
