import { useState } from "react";
import { stored } from "./storage";

type Theme = "light" | "dark";

const chosen = stored<Theme>("theme");

/** Without a choice or a default, the stylesheet follows the system. */
export function applyTheme(fallback?: Theme): void {
  const theme = chosen.get() ?? fallback;
  if (theme) document.documentElement.dataset.theme = theme;
}

function isDark(): boolean {
  const { theme } = document.documentElement.dataset;
  return theme ? theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
}

export function useDarkTheme(): [dark: boolean, toggle: () => void] {
  const [dark, setDark] = useState(isDark);
  function toggle() {
    chosen.set(isDark() ? "light" : "dark");
    applyTheme();
    setDark(isDark());
  }
  return [dark, toggle];
}
