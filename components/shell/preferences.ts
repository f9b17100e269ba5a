/** Preferences are cookies so that the server's first paint already follows them, with no script and no flash. */
export const THEME_COOKIE = "launchloom-theme";
export const PROJECT_COOKIE = "launchloom-project";

const YEAR_IN_SECONDS = 365 * 86_400;

export type Theme = "light" | "dark" | "system";

export function parseTheme(value: string | undefined): Theme {
  return value === "light" || value === "dark" ? value : "system";
}

export function savePreference(cookie: typeof THEME_COOKIE | typeof PROJECT_COOKIE, value: string): void {
  document.cookie = `${cookie}=${encodeURIComponent(value)}; path=/; max-age=${YEAR_IN_SECONDS}; samesite=lax`;
}
