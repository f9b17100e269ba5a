const TIME_UNITS = [
  ["year", 365 * 86_400],
  ["month", 30 * 86_400],
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
] as const;

const relativeTime = new Intl.RelativeTimeFormat("en");

export function formatRelativeTime(date: Date, now: number): string {
  const seconds = (date.getTime() - now) / 1000;
  const [unit, size] = TIME_UNITS.find(([, length]) => Math.abs(seconds) >= length) ?? [];
  return unit ? relativeTime.format(Math.trunc(seconds / size), unit) : "just now";
}

/** "1 page", "1,200 pages". */
export function formatCount(count: number, singular: string, plural = `${singular}s`): string {
  return `${count.toLocaleString("en")} ${count === 1 ? singular : plural}`;
}

export function formatDuration(ms: number): string {
  return ms < 1000 ? `${Math.max(1, Math.round(ms))} ms` : `${(ms / 1000).toFixed(1)} s`;
}
