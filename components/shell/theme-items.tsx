"use client";

import { Check, Monitor, Moon, Sun } from "lucide-react";
import { MenuItem } from "@/components/ui/menu";
import { parseTheme, savePreference, type Theme, THEME_COOKIE } from "./preferences";

const THEMES = [
  { theme: "light", label: "Light", Icon: Sun },
  { theme: "dark", label: "Dark", Icon: Moon },
  { theme: "system", label: "System", Icon: Monitor },
] as const;

function applyTheme(theme: Theme): void {
  document.documentElement.dataset.theme = theme;
  savePreference(THEME_COOKIE, theme);
}

/** Rendered only once its menu opens, so never on the server. */
export function ThemeItems() {
  const chosen = parseTheme(document.documentElement.dataset.theme);
  return THEMES.map(({ theme, label, Icon }) => (
    <MenuItem key={theme} role="menuitemradio" aria-checked={theme === chosen} onSelect={() => applyTheme(theme)}>
      <Icon />
      {label}
      {theme === chosen && <Check className="ml-auto" />}
    </MenuItem>
  ));
}
