import { cookies } from "next/headers";
import { parseTheme, PROJECT_COOKIE, THEME_COOKIE } from "./preferences";

export async function readPreferences() {
  const jar = await cookies();
  return { theme: parseTheme(jar.get(THEME_COOKIE)?.value), lastProjectId: jar.get(PROJECT_COOKIE)?.value };
}
